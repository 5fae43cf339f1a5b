/* What an ending counts as, and its score. */
#pragma once

#include "model/index.h"

typedef enum Result { RESULT_ONGOING, RESULT_WON, RESULT_ENDURED, RESULT_LOST } Result;

Result ending_result(Ending ending);
const char *result_key(Result result);
int house_score(const State *state, HouseId id, Ending ending);
