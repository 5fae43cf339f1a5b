/* Any figure by its Stat, for requirements, tooltips and `explain`. */
#pragma once

#include "rules/tally.h"

/* How a figure is shown. */
typedef enum Unit {
    UNIT_NUMBER,
    UNIT_SHARE,
    UNIT_SMALL_SHARE, /* shown with decimals */
    UNIT_CROWNS,
} Unit;

Unit stat_unit(Stat stat);

/* What a House knows of a system; NULL if nothing. */
const Survey *house_survey(const State *state, HouseId house, SystemId system);

/* How much of a planet, or of a House, `viewer` may see. */
Sight planet_sight(const State *state, HouseId viewer, PlanetId id);
Sight house_sight(const State *state, HouseId viewer, HouseId house);

/* As `viewer` knows it, and so FIXED_UNKNOWN if it is hidden from that House or the subject has no
 * such figure. A viewer of none sees everything. */
Fixed planet_stat(const State *state, HouseId viewer, PlanetId planet, Stat stat, Breakdown *why);
Fixed house_stat(const State *state, HouseId viewer, HouseId house, Stat stat, Breakdown *why);

/* The first that does not hold for a House acting on a planet, or NULL. */
const Requirement *requirements_unmet(const State *state, HouseId house, PlanetId planet,
                                      Requirements requirements);
