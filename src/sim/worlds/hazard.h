/* Quakes strike, smoke wears a world down, and raiders sack it. */
#pragma once

#include "base/dice.h"
#include "model/world.h"

/* Keeps the rating from 1 to 100, on an empty world too. */
void planet_change_bio(World *world, PlanetId id, int points);

/* Kills a share of a district's people, and perhaps takes a level from it. Returns the dead. */
int64_t district_strike(World *world, const District *district, Fixed share, bool lower);

/* The world is said to lie in ruins for a time, and remembers it. */
void planet_lay_waste(World *world, PlanetId id, Fixed goodwill, EventId cause);

/* Returns the crowns that were carried off. */
Fixed planet_raid(World *world, PlanetId id, EventId cause);

void hazards_strike(World *world);

/* Each structure in the region has an even chance to fall. */
void region_topple(World *world, PlanetId id, RegionId region, Dice *dice, EventId cause);

/* Destroys that share of the industry and the stores that stood in a district. Returns the levels.
 */
int district_ruin(World *world, const District *district, Fixed share);

/* Tells of the levels that a blow destroyed, if there were any. */
void planet_tell_ruin(World *world, PlanetId id, int levels, EventId cause);
