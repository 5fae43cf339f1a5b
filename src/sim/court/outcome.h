/* The outcomes that fall on a House, or on a character. */
#pragma once

#include "sim/worlds/outcome.h"

/* Does nothing if it could not come about. */
void court_outcome_apply(World *world, const Outcome *outcome, Occasion occasion);
