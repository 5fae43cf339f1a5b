/* How a House weighs an offer, in crowns: each clause by what it would bring, times the chance that
 * it is kept. It reads only what is public, so the proposer can read the answer before asking. */
#pragma once

#include "rules/realm/deal.h"
#include "rules/tally.h"

/* What the clauses alone are worth to one of the two Houses. */
Fixed deal_worth(const State *state, const Deal *deal, HouseId house);

/* The same with what it thinks of the other, and of the manner of asking. The AI accepts at zero or
 * more, unless another offer of the same month pays more for the same thing. */
Fixed deal_verdict(const State *state, const Deal *deal, HouseId house, Breakdown *why);

/* What one House pays by it in crowns, spoils and worlds, which is owed back if the other breaks
 * the oath or the pledge that it gave for them. */
Fixed deal_payment(const State *state, const Deal *deal, HouseId payer);
