/* Infrastructure: how many it houses, what it costs, and where the next of it goes. */
#pragma once

#include "rules/tally.h"

int64_t region_safe_population(const State *state, RegionId id, Infrastructure level);

/* The build points that raise a region from `level` to the next. */
Fixed region_building_cost(const State *state, RegionId id, Infrastructure level);

/* The levels that a planet's regions can have in all. */
Fixed planet_development_cap(const State *state, PlanetId id, Breakdown *why);

/* The levels that can still be added, under the cap and on habitable ground. */
int planet_room_to_build(const State *state, PlanetId id);

int64_t planet_safe_population(const State *state, PlanetId planet);

/* Where the next level goes, or none if no more fits: a region in which building has begun, or
 * else the best ground that is not yet built high. */
RegionId planet_building_site(const State *state, PlanetId id);

/* The district of an inhabited region, or NULL. */
const District *region_district(const State *state, RegionId region);
