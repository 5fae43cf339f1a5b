/* Offers between two Houses: their clauses, and whether they could be carried out. */
#pragma once

#include "rules/orders/check.h"

typedef struct Deal {
    HouseId proposer, other;
    Clause items[ClauseSlot_COUNT];
    int count;
    Manner manner;
    Fixed promised; /* as an Offer has it; zero for one that is yet to be sent */
} Deal;

static inline HouseId clause_giver(const Deal *deal, const Clause *clause)
{
    return clause->asked ? deal->other : deal->proposer;
}

static inline HouseId clause_taker(const Deal *deal, const Clause *clause)
{
    return clause->asked ? deal->proposer : deal->other;
}

/* The clause that gives a vote on a motion, and the vote of one. */
static inline Clause ballot_clause(MotionId motion, Vote vote, bool asked)
{
    return (Clause){
        .kind = vote == VOTE_AYE ? CLAUSE_AYE : CLAUSE_NAY, .asked = asked, .motion = motion};
}

static inline Vote clause_vote(const Clause *clause)
{
    return clause->kind == CLAUSE_AYE ? VOTE_AYE : VOTE_NAY;
}

/* Whether it is an offer, a demand or a petition. All three have their arguments under `offer`. */
static inline bool order_proposes(const Order *order)
{
    return order->kind == ORDER_OFFER || order->kind == ORDER_DEMAND ||
           order->kind == ORDER_PETITION;
}

Deal order_deal(const Order *order);
Deal offer_deal(const Offer *offer);
Order deal_order(const Deal *deal);
Offer deal_offer(const Deal *deal);

/* Whether it has clauses, each with just what its kind takes. */
bool deal_is_well_formed(const Deal *deal);

/* The clause of that kind which this House gives, or NULL. */
const Clause *deal_clause(const Deal *deal, ClauseKind kind, HouseId giver);

/* The crowns, or the spoils, that this House gives by it. */
Fixed deal_sum(const Deal *deal, ClauseKind kind, HouseId giver);

/* The same terms, as an offer from the other House. */
Deal deal_turned(const Deal *deal);

/* The war that a demand threatens. */
Strife deal_threat(const State *state, const Deal *deal);

/* Why it cannot be carried out, and why it cannot be put in that manner, or ask for so much. Both
 * are for all to see. */
Refusal deal_check(const State *state, const Deal *deal);
Refusal deal_approach_check(const State *state, const Deal *deal);

/* Refuses a secret that the House would give and does not have, which only it may know. */
Refusal deal_secret_check(const State *state, const Deal *deal, HouseId house);

/* A demand that is met, or a claim given up, brings a truce that has no clause of its own. */
bool deal_implies_truce(const Deal *deal);

/* What a clause of a charter or a monopoly would grant. */
Charter clause_charter(const Deal *deal, const Clause *clause);
