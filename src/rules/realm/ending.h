/* What an ending counts as, and its score. */
#pragma once

#include "model/index.h"

typedef enum Result { RESULT_ONGOING, RESULT_WON, RESULT_ENDURED, RESULT_LOST } Result;

Result ending_result(Ending ending);
const char *result_key(Result result);
int house_score(const State *state, HouseId id, Ending ending);

/* The months for which a House must yet hold its freedom, or its dominion, to win by it. */
int house_months_to_freedom(const State *state, HouseId id);
int house_months_to_dominion(const State *state, HouseId id);
