/* The orders that make and answer offers, and what they have put on the table. */
#pragma once

#include "rules/realm/deal.h"

/* The offer of `proposer` that waits for the House's answer, or NULL. Only the two know of it. */
const Offer *offer_find(const State *state, HouseId house, HouseId proposer);

/* The spoils that its proposer has offered to others before it, and which yet await an answer. */
Fixed deal_promised_before(const State *state, const Deal *deal);
/* Whether two orders of one House would, by offering or accepting, give something twice. */
bool orders_give_the_same(const State *state, const Order *a, const Order *b);

/* Whether a deal gives what a House's other offers or answers of this month already do. */
bool deal_gives_twice(const State *state, const Deal *deal, HouseId house, HouseId other);
