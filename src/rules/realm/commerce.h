/* Who may trade with whom, on what terms, and what that is worth to each. */
#pragma once

#include "rules/tally.h"

/* Those that a House has itself set for another. */
TradeTerms trade_terms(const State *state, HouseId house, HouseId other);

/* What they do to the other's regard. */
static inline Fixed terms_regard(const Commerce *figures, TradeTerms terms)
{
    return terms == TERMS_EMBARGO  ? figures->embargo_regard
           : terms == TERMS_TARIFF ? figures->tariff_regard
                                   : 0;
}

/* Who keeps one House's worlds from selling to another's, or from letting its convoys by: by an
 * embargo, by war, or as a vassal that obstructs its liege. `by` is none if nobody does. */
typedef struct Barrier {
    HouseId by;
    EventId cause;
} Barrier;

Barrier trade_barrier(const State *state, HouseId seller, HouseId buyer);

/* The same for one good, which its monopolist may also withhold. */
Barrier good_barrier(const State *state, HouseId seller, HouseId buyer, Good good);

/* The House that takes a tariff when the worlds of `house` trade with those of `other`; or none. */
HouseId tariff_taker(const State *state, HouseId house, HouseId other);

/* Whether the hubs of two Houses trade: within a realm always, and between realms under
 * the trade rights of those two Houses, or of their sovereigns. */
bool hubs_trade(const State *state, HouseId house, HouseId other);

/* What each of two Houses gains in a month by the goods that do, or would, pass between their
 * domains. Goods that it lacks count for far more than their price. */
typedef struct Dependence {
    Fixed bought[Good_COUNT], sold[Good_COUNT]; /* by the first */
    Fixed own, theirs;                          /* crowns */
} Dependence;

Dependence houses_dependence(const State *state, HouseId house, HouseId other);

/* The part of that which only new trade rights would bring. */
Dependence trade_opened(const State *state, HouseId house, HouseId other);

/* The crowns a month that the first means to be paid for trade that the other needs more. */
static inline Fixed dependence_leverage(const Commerce *figures, const Dependence *trade)
{
    return fixed_mul(MAX(trade->theirs - trade->own, 0), figures->leverage);
}

/* The crowns a month that a tariff by the first would take, if all that could pass between the two
 * did. */
Fixed tariff_yield(const State *state, HouseId house, HouseId other);

/* The months by which new trade rights would outlast any that the two have. */
int rights_months_gained(const State *state, HouseId house, HouseId other);

/* What the first would still take by a tariff that it has on the other; 0 if it has none. */
Fixed tariff_prospect(const State *state, HouseId house, HouseId other);

/* The months since the first laid the tariff or embargo that it has on the other. */
int terms_age(const State *state, HouseId house, HouseId other);

/* The share of what trade with another House is worth that the first will give for it. That is less
 * if the other's own terms stand in the way, and nothing while those are new. */
Fixed ransom_share(const State *state, HouseId house, HouseId other);

/* The trade rights that such terms would break: any, by an embargo, and by a tariff those that the
 * House was paid for, or gave up its terms for. NULL if none. */
const Pact *rights_broken_by(const State *state, HouseId house, HouseId other, TradeTerms terms);

/* The share of its need of a good that a domain does not make. */
Fixed house_lack(const State *state, HouseId house, Good good);
