/* Offers between two Houses: their clauses, and whether they could be carried out. */
#pragma once

#include "rules/orders/check.h"

typedef struct Deal {
    HouseId proposer, other;
    Clause items[ClauseSlot_COUNT];
    int count;
} Deal;

static inline HouseId clause_giver(const Deal *deal, const Clause *clause)
{
    return clause->asked ? deal->other : deal->proposer;
}

static inline HouseId clause_taker(const Deal *deal, const Clause *clause)
{
    return clause->asked ? deal->proposer : deal->other;
}

Deal order_deal(const Order *order);
Deal offer_deal(const Offer *offer);
Order deal_order(const Deal *deal);
Offer deal_offer(const Deal *deal);

/* Whether it has clauses, each with just what its kind takes. */
bool deal_is_well_formed(const Deal *deal);

/* The clause of that kind which this House gives, or NULL. */
const Clause *deal_clause(const Deal *deal, ClauseKind kind, HouseId giver);

/* Why it cannot be, for all to see; and why one of the Houses cannot do its part, which only that
 * House may know. */
Refusal deal_check(const State *state, const Deal *deal);
Refusal deal_means_check(const State *state, const Deal *deal, HouseId house);

/* The offer of `proposer` that waits for a seat's answer, or NULL. */
const Offer *offer_find(const State *state, HouseId house, HouseId proposer);
