/* Taking a world once its orbit is held: by storming its regions, or by waiting. */
#pragma once

#include "rules/orders/check.h"
#include "rules/tally.h"

/* The regiments that the besiegers could land: the marines of the Forces that are there, and a
 * share of the garrisons of the House that leads them. */
Fixed siege_marines(const State *state, const Strife *strife);

/* What a region can set against a landing. It needs the world's pops. */
Fixed district_defence(const State *state, const District *district, Breakdown *why);

/* The chance that so many regiments take it. */
Fixed assault_odds(const State *state, const District *district, Fixed regiments);

/* The share of a world's safe room that is in occupied regions. */
Fixed planet_occupation(const State *state, PlanetId planet);

/* The chance in a month that a world under blockade yields. */
Fixed surrender_chance(const State *state, PlanetId planet);

/* Whether a House leads the besiegers in a strife; and the first in which it does, or NULL. An
 * order to besiege is for them all. */
bool house_besieges(const State *state, HouseId house, const Strife *strife);
const Strife *house_siege(const State *state, HouseId house);

/* Why a House may not take a world in that way. */
RefusalKind siege_check(const State *state, HouseId house, Siege siege);
