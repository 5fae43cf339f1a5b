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
bool stat_is_share(Stat stat);

/* How well a House must know the subject to see it. */
Sight stat_sight(Stat stat);

/* As `viewer` knows it, and so FIXED_UNKNOWN if it is hidden from that House or the subject has no
 * such figure. A viewer of none sees everything. */
Fixed planet_stat(const State *state, HouseId viewer, PlanetId planet, Stat stat, Breakdown *why);
Fixed house_stat(const State *state, HouseId viewer, HouseId house, Stat stat, Breakdown *why);

/* A character's opinion, and whether they are a prisoner, are as toward `viewer`, who is a House.
 */
Fixed character_stat(const State *state, HouseId viewer, CharacterId id, Stat stat, Breakdown *why);

/* A stat of the House itself, of the planet or of the character, whichever it is of. */
Fixed stat_seen_by(const State *state, HouseId house, PlanetId planet, CharacterId character,
                   Stat stat);

/* The first that does not hold for a House acting on a planet and its viceroy, or NULL. */
const Requirement *requirements_unmet(const State *state, HouseId house, PlanetId planet,
                                      Requirements requirements);

/* The same for any character. Where either is none, no requirement of it holds. */
const Requirement *requirements_unmet_by(const State *state, HouseId house, PlanetId planet,
                                         CharacterId character, Requirements requirements);
