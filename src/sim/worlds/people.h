/* People are born, die, change their work and move between regions. */
#pragma once

#include "model/world.h"

/* Sums up the pops into the planet's and its colony's figures, and sets wages. */
void planet_take_census(World *world, PlanetId id);

/* Brings a planet to this many people, at least one, and moves them a share `pace` of the way
 * toward the viceroy's plan and the regions that have room. */
void planet_repopulate(World *world, PlanetId id, int64_t population, Fixed pace);

/* Takes these dead from every cohort alike. */
void planet_bury(World *world, PlanetId id, int64_t dead);

/* Births and deaths, with the month's arrivals and departures so far. */
void planet_grow(World *world, PlanetId id);
