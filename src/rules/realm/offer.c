#include "rules/realm/offer.h"

typedef ARRAY(Deal) Deals;

/* The deal that an order proposes or accepts. It has no clauses if the order does neither. */
static Deal deal_of(const State *state, const Order *order)
{
    const Offer *accepted =
        order->kind == ORDER_ACCEPT ? offer_find(state, order->house, order->accept.other) : NULL;
    if (accepted)
        return offer_deal(accepted);
    return order_proposes(order) ? order_deal(order) : (Deal){0};
}

/* What a House has on the table with any but `other`: the offers that it has sent, and those that
 * it has made or accepted this month before its own order for `other`. */
static Deals deals_before(const State *state, HouseId house, HouseId other)
{
    Deals deals = {0};
    EACH(offer, offer_all(state))
        if (SAME(offer->proposer, house) && !SAME(offer->house, other) && offer->cause.n)
            ARRAY_PUSH(&deals, offer_deal(offer));
    EACH(intent, house_intents(state, house)) {
        if (order_proposes(intent) && SAME(intent->offer.other, other))
            break;
        Deal deal = deal_of(state, intent);
        if (deal.count)
            ARRAY_PUSH(&deals, deal);
    }
    return deals;
}

Fixed deal_promised_before(const State *state, const Deal *deal)
{
    Fixed promised = 0;
    Deals earlier = deals_before(state, deal->proposer, deal->other);
    EACH(other, earlier)
        promised += deal_sum(other, CLAUSE_SPOILS, deal->proposer);
    ARRAY_FREE(&earlier);
    return MIN(promised, TREASURY_LIMIT);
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
    EACH(intent, house_intents(state, order->house)) {
        bool alike = order_proposes(order)
                         ? order_proposes(intent)
                         : intent->kind == ORDER_ACCEPT || intent->kind == ORDER_DECLINE;
        if (alike && SAME(ORDER_ARGUMENT(intent, HouseId), ORDER_ARGUMENT(order, HouseId)))
            return true;
    }
    return false;
}

/* Whether it can be given to one House only. */
static bool is_unique(ClauseKind kind)
{
    return kind == CLAUSE_FEALTY || kind == CLAUSE_VOTES || kind == CLAUSE_HOLDING ||
           kind == CLAUSE_OFFICE || kind == CLAUSE_MARRIAGE || kind == CLAUSE_SECRET ||
           kind == CLAUSE_CHARTER || kind == CLAUSE_MONOPOLY;
}

static bool give_the_same(const Deal *a, const Deal *b, HouseId giver)
{
    for (const Clause *one = a->items; one < a->items + a->count; one++)
        for (const Clause *two = b->items; two < b->items + b->count; two++)
            if ((one->motion.n ? SAME(one->motion, two->motion)
                               : is_unique(one->kind) && one->kind == two->kind) &&
                one->good == two->good && SAME(one->planet, two->planet) &&
                SAME(one->character, two->character) && SAME(clause_giver(a, one), giver) &&
                SAME(clause_giver(b, two), giver))
                return true;
    return false;
}

bool orders_give_the_same(const State *state, const Order *a, const Order *b)
{
    Deal first = deal_of(state, a), second = first.count ? deal_of(state, b) : first;
    return give_the_same(&first, &second, a->house);
}

bool deal_gives_twice(const State *state, const Deal *deal, HouseId house, HouseId other)
{
    Deals earlier = deals_before(state, house, other);
    bool twice = false;
    EACH(standing, earlier)
        twice |= give_the_same(deal, standing, house);
    ARRAY_FREE(&earlier);
    return twice;
}

/* A month's offers and answers stand or fall together, so none may give what another does. */
static Refusal part_check(const State *state, const Deal *deal, HouseId house, HouseId other)
{
    Refusal refusal = deal_check(state, deal);
    if (!refusal.kind && deal_gives_twice(state, deal, house, other))
        refusal.kind = REFUSAL_OFFERED_ELSEWHERE;
    return refusal.kind ? refusal : deal_secret_check(state, deal, house);
}

static Price offer_price(const State *state, const Order *order)
{
    Deal deal = order_deal(order);
    return (Price){content_for(state, order->house)->diplomacy.offer_points,
                   deal_sum(&deal, CLAUSE_CROWNS, order->house)};
}

static Refusal offer_check(const State *state, const Order *order)
{
    Deal deal = order_deal(order);
    if (is_ordered(state, order))
        return (Refusal){REFUSAL_ALREADY_ORDERED};
    Refusal refusal = part_check(state, &deal, order->house, deal.other);
    return refusal.kind ? refusal : deal_approach_check(state, &deal);
}

static Price accept_price(const State *state, const Order *order)
{
    const Offer *offer = offer_find(state, order->house, order->accept.other);
    Deal deal = offer ? offer_deal(offer) : (Deal){0};
    return (Price){0, deal_sum(&deal, CLAUSE_CROWNS, order->house)};
}

static Refusal reply_check(const State *state, const Order *order)
{
    const Offer *offer = offer_find(state, order->house, ORDER_ARGUMENT(order, HouseId));
    if (!offer || is_ordered(state, order))
        return (Refusal){offer ? REFUSAL_ALREADY_ORDERED : REFUSAL_NO_OFFER};
    Deal deal = offer_deal(offer);
    return order->kind == ORDER_ACCEPT ? part_check(state, &deal, order->house, deal.proposer)
                                       : ALLOWED;
}

const OrderRule offer_rule = {.price = offer_price, .check = offer_check};
const OrderRule demand_rule = {.price = offer_price, .check = offer_check};
const OrderRule petition_rule = {.price = offer_price, .check = offer_check};
const OrderRule accept_rule = {.price = accept_price, .check = reply_check};
const OrderRule decline_rule = {.check = reply_check};
