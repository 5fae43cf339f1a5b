#include "sim/realm/offer.h"

#include "rules/realm/offer.h"
#include "sim/orders/resolver.h"
#include "sim/purse.h"
#include "sim/realm/deal.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"

static Offer *post(World *world, const Order *order)
{
    const State *state = &world->state;
    Deal deal = order_deal(order);
    deal.promised = deal_promised_before(state, &deal);
    Offer offer = deal_offer(&deal);
    offer.due = state_game(state)->month + content_for(state, deal.other)->diplomacy.reply_months;
    return offer_add(world, offer);
}

void offers_deliver(World *world)
{
    const State *state = &world->state;
    EACH(order, intent_all(state))
        if (order_proposes(order) && !house_is_played(house_get(state, order->offer.other)) &&
            !offer_find(state, order->offer.other, order->house))
            post(world, order);
}

/* An offer that still waits stays first, so that a reply which was given to it cannot accept this.
 */
static void offer_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    Deal deal = order_deal(order);
    const Offer *delivered = offer_find(state, deal.other, deal.proposer);
    Offer *offer =
        delivered && !delivered->cause.n ? offer_edit(world, delivered) : post(world, order);
    offer->held = order->crowns;
    EventId news = offer->cause =
        deal_tell(world, EVENT(offer, .clause = deal_chief_clause(&deal), .manner = deal.manner),
                  &deal, house_get(state, order->house)->grievance);
    if (deal.manner == MANNER_PETITION)
        pact_make(world, deal.proposer, deal.other, PACT_PETITION, news);
    if (deal.manner == MANNER_DEMAND)
        house_remember(world, (Deed){deal.other, deal.proposer, DEED_DEMANDED, .cause = news,
                                     .weight = content_for(state, deal.other)->diplomacy.demanded});
}

/* Its envoy brings back the crowns. */
static Offer withdraw(World *world, const Offer *row)
{
    Offer offer = *row;
    offer_remove(world, row);
    house_refund(world, offer.proposer, offer.held);
    return offer;
}

static void decline(World *world, const Offer *offer)
{
    const Diplomacy *diplomacy = &content_for(&world->state, offer->proposer)->diplomacy;
    Deal deal = offer_deal(offer);
    EventId news = deal_tell(
        world, EVENT(offer_declined, .clause = deal_chief_clause(&deal), .manner = deal.manner),
        &deal, offer->cause);
    bool petition = deal.manner == MANNER_PETITION;
    pact_make(world, deal.proposer, deal.other,
              deal.manner == MANNER_DEMAND ? PACT_THREAT : PACT_REBUFF, news);
    house_remember(world,
                   (Deed){deal.proposer, deal.other, petition ? DEED_DENIED : DEED_REBUFFED,
                          .cause = news,
                          .weight = petition ? diplomacy->petition_refused : diplomacy->rebuffed});
}

static void reply_resolve(World *world, const Order *order)
{
    Offer offer =
        withdraw(world, offer_find(&world->state, order->house, ORDER_ARGUMENT(order, HouseId)));
    Deal deal = offer_deal(&offer);
    house_refund(world, order->house, order->crowns);
    if (order->kind == ORDER_ACCEPT)
        deal_conclude(world, &deal, offer.cause);
    else
        decline(world, &offer);
}

/* One from that proposer to that House which was made after this, or NULL. */
static const Offer *later_offer(const State *state, const Offer *offer, HouseId house,
                                HouseId proposer)
{
    EACH(other, offer_between(state, house.n, house.n))
        if (SAME(other->proposer, proposer) && other->due > offer->due)
            return other;
    return NULL;
}

/* A counter-offer answers a plain offer, and gives no offence. */
void offers_lapse(World *world)
{
    const State *state = &world->state;
    for (int i = offer_all(state).count - 1; i >= 0; i--) {
        const Offer *row = &offer_all(state).items[i];
        const Offer *counter =
            row->manner == MANNER_OFFER ? later_offer(state, row, row->proposer, row->house) : NULL;
        bool replaced = !row->cause.n || later_offer(state, row, row->house, row->proposer);
        if (!counter && !replaced && row->due > state_game(state)->month)
            continue;
        Offer offer = withdraw(world, row);
        Deal deal = offer_deal(&offer);
        if (counter && !replaced)
            deal_tell(world, EVENT(offer_countered, .clause = deal_chief_clause(&deal)), &deal,
                      offer.cause);
        else if (!replaced)
            decline(world, &offer);
    }
}

const OrderResolver offer_resolver = {.round = ROUND_WORKS, .resolve = offer_resolve};
const OrderResolver demand_resolver = {.round = ROUND_WORKS, .resolve = offer_resolve};
const OrderResolver petition_resolver = {.round = ROUND_WORKS, .resolve = offer_resolve};
const OrderResolver accept_resolver = {.round = ROUND_REPLIES, .resolve = reply_resolve};
const OrderResolver decline_resolver = {.round = ROUND_REPLIES, .resolve = reply_resolve};
