/* The outcomes by which a story brings about on a settled world what is otherwise left to orders or
 * to chance. */
#pragma once

#include "sim/worlds/outcome.h"

/* Each does nothing if it could not come about. */
void staged_decree(World *world, const Outcome *outcome, Occasion occasion);
void staged_repeal(World *world, const Outcome *outcome, Occasion occasion);
void staged_commission(World *world, const Outcome *outcome, Occasion occasion);
void staged_diversion(World *world, HouseId house, PlanetId id);
