/* What a House does to a character, and whether outcomes at court could come about. */
#pragma once

#include "rules/orders/check.h"

bool character_in_circle(const State *state, HouseId house, CharacterId id, Circle circle);

/* The holding that a House can best spare, or that is taken from it first: its least populous.
 * None if it has only its capital and `even_capital` is false. */
PlanetId house_least_holding(const State *state, HouseId house, bool even_capital);

/* The world whose viceroy or holder an outcome between two Houses would change; or none. */
PlanetId outcome_stake(const State *state, HouseId house, HouseId theirs, const Outcome *outcome);

/* Why a House cannot bring an outcome at court about for a character, if it cannot. */
Refusal court_outcome_check(const State *state, HouseId house, CharacterId id,
                            const Outcome *outcome);
Refusal court_outcomes_check(const State *state, HouseId house, CharacterId id, Outcomes outcomes);

/* What the character would remember of an action, at its weight when new. */
Deed act_deed(const State *state, const Order *order);

/* What it would add to their opinion now, and to their House's. */
Fixed act_opinion_gain(const State *state, const Order *order);
Fixed act_loyalty_gain(const State *state, const Order *order);

/* The share of its fear that it would inspire: less for a nobody, for a House that has had it
 * lately, and from one that is feared already. */
Fixed act_awe(const State *state, const Order *order);

/* What every vassal would hold against the House for it: nothing if there is known cause. */
Fixed act_tyranny(const State *state, const Order *order);

/* The chance that the character's House dares to stop it. */
Fixed act_defiance_chance(const State *state, const Order *order);

Price act_price(const State *state, const Order *order);
Refusal act_check(const State *state, const Order *order);
