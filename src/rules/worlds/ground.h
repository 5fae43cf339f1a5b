/* Where on a world its industries stand, and what that ground is worth to them. */
#pragma once

#include "rules/tally.h"

/* The levels of all the industries in one region. */
int district_levels(const District *district);

/* What the terrain does to each industry: partly that of the regions where its levels stand, and
 * partly the mean of the whole world, on which they draw. */
void planet_ground(const State *state, PlanetId planet, Fixed ground[Profession_COUNT]);

/* Where the next level of an industry would be built. Farms and mines go out to good ground, even
 * where nobody lives yet, and the rest to where there are hands to spare. */
RegionId planet_industry_site(const State *state, PlanetId planet, Profession profession);

/* The district that would first give up a level of an industry, which the world must have. */
const District *planet_poorest_site(const State *state, PlanetId planet, Profession profession);
