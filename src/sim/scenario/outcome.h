/* The outcomes by which a story brings about on a settled world what is otherwise left to orders or
 * to chance. */
#pragma once

#include "sim/worlds/outcome.h"

/* Does nothing for any other outcome, or if it could not come about. */
void staged_outcome_apply(World *world, const Outcome *outcome, Occasion occasion);
