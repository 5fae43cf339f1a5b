/* Whether outcomes at court could come about. */
#pragma once

#include "rules/orders/check.h"

/* The holding that a House can best spare, or that is taken from it first: its least populous.
 * None if it has only its capital and `even_capital` is false. */
PlanetId house_least_holding(const State *state, HouseId house, bool even_capital);

/* The holding that has just so many less populous than it, the capital apart; or none. */
PlanetId house_lesser_holding(const State *state, HouseId house, int rank);

/* The world whose viceroy or holder an outcome between two Houses would change; or none. */
PlanetId outcome_stake(const State *state, HouseId house, HouseId theirs, const Outcome *outcome);

/* Why a House cannot bring an outcome at court about for a character, if it cannot. */
Refusal court_outcome_check(const State *state, HouseId house, CharacterId id,
                            const Outcome *outcome);
Refusal court_outcomes_check(const State *state, HouseId house, CharacterId id, Outcomes outcomes);
