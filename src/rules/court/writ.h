/* Writs: what is done to a player's House only once it has had the choice to submit or to defy. */
#pragma once

#include "rules/orders/check.h"

/* The one from `issuer` that waits for the House's answer, or NULL. Only the two know of it. */
const Writ *writ_find(const State *state, HouseId house, HouseId issuer);

/* Whether outcomes take a world, or somebody's freedom or life. */
bool outcomes_are_coercive(Outcomes outcomes);

/* Whether an action must be served as a writ. */
bool act_needs_writ(const State *state, const Order *order);

/* The chance that defying it stops it. Only a prisoner may be beyond help. */
Fixed writ_defiance_chance(const State *state, const Writ *writ);

/* The world that it would take, if any. */
PlanetId writ_stake(const State *state, const Writ *writ);
