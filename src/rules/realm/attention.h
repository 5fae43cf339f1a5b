/* Whether a ruler may let a month go by. */
#pragma once

#include "model/index.h"

/* Whether the month that has just ended brought a House something to answer, to fear or to learn.
 * It reads only what that House has been told. */
bool house_is_needed(const State *state, HouseId house);
