/* What a House does to a character. */
#pragma once

#include "rules/orders/check.h"

bool character_in_circle(const State *state, HouseId house, CharacterId id, Circle circle);

/* What the character would remember of an action, at its weight when new. */
Deed act_deed(const State *state, const Order *order);

/* What it would add to their opinion now. */
Fixed act_opinion_gain(const State *state, const Order *order);

/* The share of its weight that it still has, for a House that has had it lately. Any prestige that
 * it gives or takes wears as thin. */
Fixed act_freshness(const State *state, const Order *order);

/* The share of its fear that it would inspire: less for a nobody, for a House that has had it
 * lately, and from one that is feared already. */
Fixed act_awe(const State *state, const Order *order);

/* What every vassal would hold against the House for it: nothing if there is known cause. */
Fixed act_tyranny(const State *state, const Order *order);

/* The chance that the character, rather than be put out of office by it, secedes. */
Fixed act_secession_chance(const State *state, const Order *order);

/* The chance that the character's House dares to stop it. A player's House chooses instead. */
Fixed act_defiance_chance(const State *state, const Order *order);

Refusal act_check(const State *state, const Order *order);

/* Finds the first action open to a House that would bring such a change to a character. */
bool act_with(const State *state, HouseId house, CharacterId id, Change change, Order *order);
