/* How an empty world becomes a holding. The occasion's character stays as its viceroy, if free to.
 */
#pragma once

#include "sim/worlds/outcome.h"

/* With settlers from the House's capital, as far as it can spare so many. */
void colony_found(World *world, Occasion occasion, int64_t wanted);

/* With people who were there already, and have homes and work. */
void colony_adopt(World *world, Occasion occasion, int64_t people);

/* Adds the level that the viceroy wants or, failing that, the one that its plan favours most. */
void planet_add_industry(World *world, PlanetId id);
