/* The plans of Heads: what is known of one, and what can be guessed. */
#pragma once

#include "rules/orders/check.h"

/* NULL if the House has none, or if the viewer's intel has not found it. */
const Agenda *agenda_of(const State *state, HouseId house);

/* Whether a House's intel on another is enough to know its plan, or that it has none. */
bool house_knows_agenda(const State *state, HouseId house, HouseId other);

/* What a House that presses a claim is after. */
Want claim_want(const Claim *claim);

/* What anyone would guess that it wants: from its wars, its league, its claims and its votes, in
 * that order. It has only a want, a target and a planet. */
Agenda agenda_guessed(const State *state, HouseId id);

/* The war or the revolt that it would end in. Its foe is none if it needs no war. */
Strife agenda_strife(const State *state, const Agenda *agenda);

/* Whether it names just the target and the planet that its want needs. */
bool agenda_is_whole(const Agenda *agenda);

/* The order that makes it the House's plan, and the plan of such an order. */
Order agenda_order(const Agenda *agenda);
Agenda order_agenda(const Order *order);
