#include "sim/realm/deal.h"

#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/realm/gale.h"
#include "rules/realm/verdict.h"
#include "sim/court/character.h"
#include "sim/court/intrigue.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/purse.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"
#include "sim/worlds/holding.h"

/* An offer is known by its first clause that is not mere money. */
static ClauseKind chief_clause(const Deal *deal)
{
    ClauseKind chief = deal->items[0].kind;
    for (int i = 1; i < deal->count && CLAUSE_TAKES(chief, crowns); i++)
        chief = deal->items[i].kind;
    return chief;
}

static EventId tell(World *world, Event event, const Deal *deal, EventId cause)
{
    event.audience = event.kind == EVENT_OFFER_ACCEPTED ? AUDIENCE_LIEGES : AUDIENCE_PARTIES;
    event.cause = cause;
    event.house = deal->proposer;
    event.other = deal->other;
    return event_tell(world, event);
}

/* A liege that is deserted blames whoever takes its vassal. */
static void swear(World *world, HouseId vassal, HouseId liege, EventId cause)
{
    HouseId deserted = house_get(&world->state, vassal)->liege;
    EventId news =
        event_tell(world, (Event){.kind = liege.n ? EVENT_FEALTY_SWORN : EVENT_INDEPENDENCE,
                                  .audience = AUDIENCE_EVERYONE,
                                  .cause = cause,
                                  .house = vassal,
                                  .other = liege.n ? liege : deserted});
    const Diplomacy *diplomacy = &content_for(&world->state, deserted)->diplomacy;
    if (deserted.n && liege.n)
        house_remember(world,
                       (Deed){deserted, liege, DEED_AGGRESSION, .cause = news,
                              .weight = fixed_mul(diplomacy->aggression, diplomacy->poaching)});
    house_swear(world, vassal, liege);
    world_reindex(world);
}

/* Spoils are owed once the next Gale is over. */
static void promise_spoils(World *world, HouseId giver, HouseId taker, Fixed crowns, EventId cause)
{
    GaleSeason season = gale_season(&world->state, state_game(&world->state)->month);
    promise_make(world, (Promise){giver, taker, PLEDGE_CROWNS,
                                  season.gale.n ? season.end + WARNING_MONTHS : 0, cause, crowns});
}

static void carry_out(World *world, const Deal *deal, const Clause *clause, EventId cause)
{

    const State *state = &world->state;
    HouseId giver = clause_giver(deal, clause), taker = clause_taker(deal, clause);
    switch (clause->kind) {
    case CLAUSE_CROWNS:
        purse_transfer(house_purse(world, giver), house_purse(world, taker), ENTRY_HANDOVER,
                       clause->crowns);
        break;
    case CLAUSE_SPOILS:
        promise_spoils(world, giver, taker, clause->crowns, cause);
        break;
    case CLAUSE_HOLDING:
        planet_hand_over(world, clause->planet, taker, EVENT_CEDED, cause);
        break;
    case CLAUSE_FEALTY:
        swear(world, giver, taker, cause);
        break;
    case CLAUSE_RELEASE:
        swear(world, taker, (HouseId){0}, cause);
        break;
    case CLAUSE_TRIBUTE:
        house_edit(world, giver)->tribute = clause->share;
        break;
    case CLAUSE_LEVY:
        house_edit(world, giver)->levy = clause->share;
        break;
    case CLAUSE_PROTECTION:
        house_edit(world, taker)->protection = FLAG_YES;
        break;
    case CLAUSE_MARRIAGE:
        characters_wed(world, clause->character, house_match_for(state, taker, clause->character),
                       cause);
        break;
    case CLAUSE_SECRET:
        house_gain_evidence(world, taker, clause->character,
                            evidence_find(state, giver, clause->character)->crime, cause);
        break;
    case CLAUSE_VOTES:
        pact_make(world, giver, taker, PACT_VOTES, cause);
        break;
    case CLAUSE_TRADE:
        pact_make(world, giver, taker, PACT_TRADE, cause);
        break;
    case CLAUSE_ALLIANCE:
        pact_make(world, giver, taker, PACT_ALLIANCE, cause);
        break;
    case CLAUSE_TRUCE:
        pact_make(world, giver, taker, PACT_TRUCE, cause);
        break;
    case CLAUSE_NONE:
        break;
    }
}

static bool changes_oath(const Clause *clause)
{
    return clause->kind == CLAUSE_FEALTY || clause->kind == CLAUSE_RELEASE;
}

/* Oaths come first, since swearing resets their terms. Whoever got the better of it is grateful. */
static void conclude(World *world, const Deal *deal, EventId cause)
{
    const State *state = &world->state;
    if (deal_check(state, deal).kind || deal_means_check(state, deal, deal->proposer).kind ||
        deal_means_check(state, deal, deal->other).kind) {
        tell(world, EVENT(offer_failed, .clause = chief_clause(deal)), deal, cause);
        return;
    }
    const HouseId houses[] = {deal->proposer, deal->other};
    Fixed gratitude[COUNT_OF(houses)];
    for (int i = 0; i < COUNT_OF(houses); i++) {
        const Diplomacy *diplomacy = &content_for(state, houses[i])->diplomacy;
        gratitude[i] = fixed_mul(deal_worth(state, deal, houses[i]), diplomacy->gratitude);
        gratitude[i] = CLAMP(gratitude[i], -diplomacy->most_gratitude, diplomacy->most_gratitude);
    }
    EventId news = tell(world, EVENT(offer_accepted, .clause = chief_clause(deal)), deal, cause);
    for (int oaths = 1; oaths >= 0; oaths--)
        for (int i = 0; i < deal->count; i++)
            if (changes_oath(&deal->items[i]) == oaths)
                carry_out(world, deal, &deal->items[i], news);
    for (int i = 0; i < COUNT_OF(houses); i++)
        house_remember(world, (Deed){houses[i], houses[1 - i], DEED_BARGAIN, .cause = news,
                                     .weight = gratitude[i]});
}

static void decline(World *world, const Deal *deal, EventId cause)
{
    EventId news = tell(world, EVENT(offer_declined, .clause = chief_clause(deal)), deal, cause);
    pact_make(world, deal->proposer, deal->other, PACT_REBUFF, news);
    house_remember(
        world, (Deed){deal->proposer, deal->other, DEED_REBUFFED, .cause = news,
                      .weight = content_for(&world->state, deal->proposer)->diplomacy.rebuffed});
}

static Offer withdraw(World *world, const Offer *row)
{
    Offer offer = *row;
    table_remove(&world->state.tables[TABLE_OFFER], sizeof(Offer),
                 (Slice){(int)(row - offer_all(&world->state).items), 1});
    return offer;
}

/* A new offer to a seat replaces one that still waits. Replies are resolved first, so none that
 * was given to the old offer accepts the new. */
static void offer_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    Deal deal = order_deal(order);
    EventId news = tell(world, EVENT(offer, .clause = chief_clause(&deal)), &deal,
                        house_get(state, order->house)->grievance);
    if (!house_is_played(house_get(state, deal.other))) {
        (deal_verdict(state, &deal, deal.other, NULL) >= 0 ? conclude : decline)(world, &deal,
                                                                                 news);
        return;
    }
    const Offer *waiting = offer_find(state, deal.other, deal.proposer);
    if (waiting)
        withdraw(world, waiting);
    Offer offer = deal_offer(&deal);
    offer.due = state_game(state)->month + content_for(state, deal.other)->diplomacy.reply_months;
    offer.cause = news;
    offer_add(world, offer);
}

static void reply_resolve(World *world, const Order *order)
{
    Offer offer =
        withdraw(world, offer_find(&world->state, order->house, ORDER_ARGUMENT(order, HouseId)));
    Deal deal = offer_deal(&offer);
    (order->kind == ORDER_ACCEPT ? conclude : decline)(world, &deal, offer.cause);
}

void offers_lapse(World *world)
{
    const State *state = &world->state;
    for (int i = offer_all(state).count - 1; i >= 0; i--)
        if (offer_all(state).items[i].due <= state_game(state)->month) {
            Offer offer = withdraw(world, &offer_all(state).items[i]);
            Deal deal = offer_deal(&offer);
            decline(world, &deal, offer.cause);
        }
}

const OrderResolver accept_resolver = {.round = ROUND_REPLIES, .resolve = reply_resolve};
const OrderResolver decline_resolver = {.round = ROUND_REPLIES, .resolve = reply_resolve};
const OrderResolver offer_resolver = {.round = ROUND_COURT, .resolve = offer_resolve};
