/* How a House weighs an offer. It reads only what is public, so the proposer can read the answer
 * before asking. Ten points are about a small favour. */
#pragma once

#include "rules/realm/deal.h"
#include "rules/tally.h"

/* What the clauses alone are worth to one of the two Houses. */
Fixed deal_worth(const State *state, const Deal *deal, HouseId house);

/* The same with what it thinks of the other. A House that is no seat accepts at zero or more. */
Fixed deal_verdict(const State *state, const Deal *deal, HouseId house, Breakdown *why);

/* The crowns that are worth this many points to a House; FIXED_MAX if no sum is. */
Fixed house_price_of(const State *state, HouseId house, Fixed points);
