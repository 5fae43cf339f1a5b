#include "ai/answer.h"

#include "rules/court/character.h"
#include "rules/court/writ.h"
#include "rules/realm/haggle.h"
#include "rules/realm/strife.h"
#include "rules/realm/verdict.h"

typedef struct Bid {
    Deal deal;
    Fixed verdict;
} Bid;

static int best_first(const void *left, const void *right)
{
    const Bid *a = left, *b = right;
    return a->verdict != b->verdict ? COMPARE(b->verdict, a->verdict)
                                    : COMPARE(a->deal.proposer.n, b->deal.proposer.n);
}

/* A player is told what it would take. The AI's own offers were priced already. */
static bool counter(const State *state, Deal deal, Order *order)
{
    const House *proposer = house_get(state, deal.proposer);
    Fixed most =
        fixed_mul(proposer->coffers, content_for(state, deal.other)->ai_diplomacy.counter_limit);
    if (!house_is_played(proposer) || deal.manner != MANNER_OFFER ||
        deal_check(state, &deal).kind ||
        !deal_sweeten(state, &deal, (Sweeteners){most, .promises = true}))
        return false;
    Deal turned = deal_turned(&deal);
    *order = deal_order(&turned);
    return !order_check(state, order).kind;
}

static Price answer_offers(const State *state, HouseId house, OrderList *orders)
{
    ARRAY(Bid) bids = {0};
    EACH(offer, offer_between(state, house.n, house.n)) {
        Deal deal = offer_deal(offer);
        ARRAY_PUSH(&bids, (Bid){deal, deal_check(state, &deal).kind
                                          ? -FIXED_MAX
                                          : deal_verdict(state, &deal, house, NULL)});
    }
    ARRAY_SORT(&bids, best_first);
    Price spent = {0};
    EACH(bid, bids) {
        Order order = ORDER(house, accept, .other = bid->deal.proposer);
        bool answers = bid->verdict >= 0 || (spent.points < house_get(state, house)->points &&
                                             counter(state, bid->deal, &order));
        if (answers) {
            Price price = order_price(state, &order);
            spent = (Price){spent.points + price.points, spent.crowns + price.crowns};
            ARRAY_PUSH(orders, order);
        }
        if (!answers || order.kind == ORDER_ACCEPT)
            ARRAY_PUSH(orders, ORDER(house, decline, .other = bid->deal.proposer));
    }
    ARRAY_FREE(&bids);
    return spent;
}

/* It defies what would take its Head or its last world, and whatever its issuer could not enforce.
 */
static bool would_defy(const State *state, const Writ *writ)
{
    PlanetId stake = writ_stake(state, writ), capital = house_get(state, writ->house)->capital;
    if (stake.n ? SAME(stake, capital) : character_is_head(state, writ->character))
        return true;
    Strife war = {writ->issuer, writ->house, AIM_CONQUEST, capital, .just = FLAG_YES};
    return !capital.n || strife_odds(state, &war) < FIXED_ONE / 2;
}

Price answers_give(const Snapshot *snapshot, OrderList *orders)
{
    const State *state = &snapshot->state;
    HouseId house = snapshot->viewer;
    EACH(writ, writ_between(state, house.n, house.n))
        ARRAY_PUSH(orders, would_defy(state, writ) ? ORDER(house, defy, .other = writ->issuer)
                                                   : ORDER(house, comply, .other = writ->issuer));
    return answer_offers(state, house, orders);
}
