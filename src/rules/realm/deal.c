#include "rules/realm/deal.h"

#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"

/* Orders and offers have the same fields for clauses. */
// clang-format off
#define READ_CLAUSES(deal, row) \
    for (int i = 0; i < ClauseSlot_COUNT && (row)->clause[i]; i++) \
        (deal).items[(deal).count++] = (Clause){ \
            .kind = (row)->clause[i], .asked = (row)->asked[i], .crowns = (row)->crowns[i], \
            .share = (row)->share[i], .planet = (row)->planet[i], .character = (row)->character[i]}
// clang-format on

#define WRITE_CLAUSES(row, deal)                         \
    for (int i = 0; i < (deal)->count; i++) {            \
        (row).clause[i] = (deal)->items[i].kind;         \
        (row).asked[i] = (Flag)(deal)->items[i].asked;   \
        (row).crowns[i] = (deal)->items[i].crowns;       \
        (row).share[i] = (deal)->items[i].share;         \
        (row).planet[i] = (deal)->items[i].planet;       \
        (row).character[i] = (deal)->items[i].character; \
    }

Deal order_deal(const Order *order)
{
    assert(order->kind == ORDER_OFFER);
    Deal deal = {order->house, order->offer.other};
    READ_CLAUSES(deal, &order->offer);
    return deal;
}

Deal offer_deal(const Offer *offer)
{
    Deal deal = {offer->proposer, offer->house};
    READ_CLAUSES(deal, offer);
    return deal;
}

Order deal_order(const Deal *deal)
{
    Order order = ORDER(deal->proposer, offer, .other = deal->other);
    WRITE_CLAUSES(order.offer, deal)
    return order;
}

Offer deal_offer(const Deal *deal)
{
    Offer offer = {deal->other, deal->proposer};
    WRITE_CLAUSES(offer, deal)
    return offer;
}

bool deal_is_well_formed(const Deal *deal)
{
    for (int i = 0; i < deal->count; i++)
        if (!clause_is_well_formed(&deal->items[i]))
            return false;
    return deal->count;
}

const Clause *deal_clause(const Deal *deal, ClauseKind kind, HouseId giver)
{
    for (int i = 0; i < deal->count; i++)
        if (deal->items[i].kind == kind && SAME(clause_giver(deal, &deal->items[i]), giver))
            return &deal->items[i];
    return NULL;
}

/* Whether one would be the other's vassal once the deal is done. */
static bool would_be_sworn(const State *state, const Deal *deal, HouseId vassal, HouseId liege)
{
    return deal_clause(deal, CLAUSE_FEALTY, vassal) ||
           (SAME(house_get(state, vassal)->liege, liege) &&
            !deal_clause(deal, CLAUSE_RELEASE, liege));
}

static RefusalKind unless(bool holds, RefusalKind kind)
{
    return holds ? REFUSAL_NONE : kind;
}

static RefusalKind fealty_check(const State *state, const Deal *deal, HouseId vassal, HouseId liege)
{
    if (SAME(house_get(state, vassal)->liege, liege))
        return REFUSAL_ALREADY_SO;
    if (house_commands(state, vassal, liege) || deal_clause(deal, CLAUSE_FEALTY, liege))
        return REFUSAL_CIRCLE;
    return unless(!strife_of(state, vassal, (HouseId){0}), REFUSAL_AT_STRIFE);
}

/* A term of an oath must belong to a new oath, or differ from what stands. */
static RefusalKind term_check(const State *state, const Deal *deal, HouseId vassal, HouseId liege,
                              bool differs)
{
    if (!would_be_sworn(state, deal, vassal, liege))
        return REFUSAL_NO_OATH;
    return unless(differs || deal_clause(deal, CLAUSE_FEALTY, vassal) ||
                      deal_clause(deal, CLAUSE_FEALTY, liege),
                  REFUSAL_ALREADY_SO);
}

static RefusalKind clause_check(const State *state, const Deal *deal, const Clause *clause)
{
    HouseId giver = clause_giver(deal, clause), taker = clause_taker(deal, clause);
    switch (clause->kind) {
    case CLAUSE_CROWNS:
        return unless(clause->crowns, REFUSAL_NO_SUM);
    case CLAUSE_SPOILS:
        return clause->crowns ? unless(!promise_find(state, giver, taker), REFUSAL_PROMISED)
                              : REFUSAL_NO_SUM;
    case CLAUSE_HOLDING:
        if (!SAME(planet_get(state, clause->planet)->holder, giver))
            return REFUSAL_NOT_THEIRS_TO_GIVE;
        return unless(!SAME(house_get(state, giver)->capital, clause->planet),
                      REFUSAL_CAPITAL_KEPT);
    case CLAUSE_VOTES:
        if (house_get(state, taker)->liege.n || deal_clause(deal, CLAUSE_FEALTY, taker))
            return REFUSAL_NOT_SOVEREIGN;
        return unless(!pact_find(state, giver, (HouseId){0}, PACT_VOTES), REFUSAL_VOTES_PLEDGED);
    case CLAUSE_MARRIAGE:
        return unless(SAME(character_get(state, clause->character)->house, giver) &&
                          house_match_for(state, taker, clause->character).n,
                      REFUSAL_NO_MATCH);
    case CLAUSE_SECRET:
        return unless(!clause->asked, REFUSAL_SECRET_ASKED);
    case CLAUSE_TRADE:
        return unless(!pact_find(state, giver, taker, PACT_TRADE), REFUSAL_ALREADY_SO);
    case CLAUSE_ALLIANCE:
        if (strife_of(state, giver, taker) || strife_of(state, taker, giver))
            return REFUSAL_AT_STRIFE;
        return unless(!pact_find(state, giver, taker, PACT_ALLIANCE), REFUSAL_ALREADY_SO);
    case CLAUSE_TRUCE:
        return unless(!pact_find(state, giver, taker, PACT_TRUCE), REFUSAL_ALREADY_SO);
    case CLAUSE_FEALTY:
        return fealty_check(state, deal, giver, taker);
    case CLAUSE_RELEASE:
        return unless(SAME(house_get(state, taker)->liege, giver), REFUSAL_NO_OATH);
    case CLAUSE_PROTECTION:
        return term_check(state, deal, taker, giver, !house_get(state, taker)->protection);
    case CLAUSE_TRIBUTE:
        return term_check(state, deal, giver, taker,
                          clause->share != house_get(state, giver)->tribute);
    case CLAUSE_LEVY:
        return term_check(state, deal, giver, taker,
                          clause->share != house_get(state, giver)->levy);
    case CLAUSE_NONE:
        break;
    }
    return REFUSAL_NONE;
}

/* A deal may name several worlds, but has one of any other clause each way, and one marriage. */
static bool repeats(const Clause *a, const Clause *b)
{
    bool either_way = clause_is_mutual(a->kind) || a->kind == CLAUSE_MARRIAGE;
    return a->kind == b->kind && SAME(a->planet, b->planet) && (either_way || a->asked == b->asked);
}

Refusal deal_check(const State *state, const Deal *deal)
{
    if (SAME(deal->proposer, deal->other))
        return (Refusal){REFUSAL_OWN_HOUSE};
    for (int i = 0; i < deal->count; i++) {
        const Clause *clause = &deal->items[i];
        RefusalKind kind = clause_check(state, deal, clause);
        for (int j = 0; j < i && !kind; j++)
            kind = unless(!repeats(clause, &deal->items[j]), REFUSAL_CLAUSE_REPEATED);
        if (kind)
            return (Refusal){kind, .planet = clause->planet, .character = clause->character};
    }
    return ALLOWED;
}

Refusal deal_means_check(const State *state, const Deal *deal, HouseId house)
{
    const Clause *crowns = deal_clause(deal, CLAUSE_CROWNS, house),
                 *secret = deal_clause(deal, CLAUSE_SECRET, house);
    if (crowns && crowns->crowns > house_get(state, house)->treasury)
        return (Refusal){REFUSAL_CROWNS, crowns->crowns, house_get(state, house)->treasury};
    if (secret && !evidence_find(state, house, secret->character))
        return (Refusal){REFUSAL_NO_EVIDENCE, .character = secret->character};
    return ALLOWED;
}

const Offer *offer_find(const State *state, HouseId house, HouseId proposer)
{
    EACH(offer, offer_between(state, house.n, house.n))
        if (SAME(offer->proposer, proposer))
            return offer;
    return NULL;
}

static bool is_ordered(const State *state, const Order *order)
{
    EACH(intent, house_intents(state, order->house))
        if (SAME(ORDER_ARGUMENT(intent, HouseId), ORDER_ARGUMENT(order, HouseId)) &&
            (intent->kind == ORDER_OFFER) == (order->kind == ORDER_OFFER))
            return true;
    return false;
}

static Price offer_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->diplomacy.offer_points};
}

static Refusal offer_check(const State *state, const Order *order)
{
    Deal deal = order_deal(order);
    Refusal refusal =
        is_ordered(state, order) ? (Refusal){REFUSAL_ALREADY_ORDERED} : deal_check(state, &deal);
    return refusal.kind ? refusal : deal_means_check(state, &deal, order->house);
}

static Refusal reply_check(const State *state, const Order *order)
{
    const Offer *offer = offer_find(state, order->house, ORDER_ARGUMENT(order, HouseId));
    if (!offer || is_ordered(state, order))
        return (Refusal){offer ? REFUSAL_ALREADY_ORDERED : REFUSAL_NO_OFFER};
    Deal deal = offer_deal(offer);
    Refusal refusal = order->kind == ORDER_ACCEPT ? deal_check(state, &deal) : ALLOWED;
    return refusal.kind || order->kind != ORDER_ACCEPT
               ? refusal
               : deal_means_check(state, &deal, order->house);
}

const OrderRule offer_rule = {.price = offer_price, .check = offer_check};
const OrderRule accept_rule = {.check = reply_check};
const OrderRule decline_rule = {.check = reply_check};
