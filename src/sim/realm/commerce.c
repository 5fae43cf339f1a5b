#include "sim/realm/commerce.h"

#include "rules/realm/charter.h"
#include "rules/realm/commerce.h"
#include "rules/realm/pact.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"
#include "sim/realm/promise.h"

/* Terms that are lifted are not forgotten. */
static void open_trade(World *world, HouseId house, HouseId other, TradeTerms next, EventId cause)
{
    const Commerce *figures = &content_for(&world->state, other)->commerce;
    TradeTerms terms = trade_terms(&world->state, house, other);
    if (terms > next)
        house_remember(
            world, (Deed){other, house, DEED_STINTED, .cause = cause,
                          .weight = terms_regard(figures, terms) - terms_regard(figures, next)});
    pact_end(world, house, other, PACT_TARIFF);
    pact_end(world, house, other, PACT_EMBARGO);
}

/* Terms that are given up count as paid for, whatever was given in return. */
static Fixed price_of(const State *state, HouseId house, HouseId other, Fixed paid)
{
    Fixed forgone =
        trade_terms(state, house, other) ? MAX(tariff_prospect(state, house, other), FIXED_ONE) : 0;
    return MIN(MAX(paid, forgone), AMOUNT_LIMIT);
}

static Pact *rights_of(World *world, HouseId house, HouseId other)
{
    return pact_edit(world, pact_find(&world->state, house, other, PACT_TRADE));
}

void rights_grant(World *world, HouseId house, HouseId other, const Fixed paid[2], EventId cause)
{
    const Fixed price[] = {price_of(&world->state, house, other, paid[0]),
                           price_of(&world->state, other, house, paid[1])};
    open_trade(world, house, other, TERMS_OPEN, cause);
    open_trade(world, other, house, TERMS_OPEN, cause);
    pact_make(world, house, other, PACT_TRADE, cause);
    rights_of(world, house, other)->price = price[0];
    rights_of(world, other, house)->price = price[1];
}

static void found_rights(World *world, HouseId house, HouseId other)
{
    Dice dice = world_dice(world, "old trade rights", (int64_t)house.n << 32 | other.n);
    int term = world->state.content->diplomacy.pact_months;
    rights_grant(world, house, other, (Fixed[2]){0}, (EventId){0});
    rights_of(world, house, other)->until = rights_of(world, other, house)->until =
        term / 2 + dice_index(&dice, term / 2 + 1);
}

/* Each realm has them with the one that it needs the most. */
void rights_found(World *world)
{
    const State *state = &world->state;
    EACH(house, state_sovereigns(state)) {
        HouseId best = {0};
        Fixed most = 0;
        EACH(other, state_sovereigns(state)) {
            Fixed gain = SAME(*other, *house) ? 0 : houses_dependence(state, *house, *other).own;
            best = gain > most ? *other : best;
            most = MAX(most, gain);
        }
        if (best.n)
            found_rights(world, *house, best);
    }
}

/* An embargo is cause for war. */
static void trade_resolve(World *world, const Order *order)
{
    HouseId house = order->house, other = order->trade.other;
    TradeTerms terms = order->trade.terms;
    EventId news =
        event_tell(world, (Event){OF_KIND(trade_terms, .terms = terms), .audience = AUDIENCE_LIEGES,
                                  .house = house, .other = other});
    open_trade(world, house, other, terms, news);
    if (terms == TERMS_TARIFF)
        pact_make(world, house, other, PACT_TARIFF, news);
    if (terms == TERMS_EMBARGO) {
        pact_make(world, house, other, PACT_EMBARGO, news);
        pact_make(world, other, house, PACT_AFFRONT, news);
    }
    house_break_pact(world, rights_broken_by(&world->state, house, other, terms), CLAUSE_TRADE,
                     news);
}

void charter_grant(World *world, Charter charter, EventId cause)
{
    charter.cause = cause;
    charter.worth = MIN(charter_income(&world->state, &charter), AMOUNT_LIMIT);
    charter.until = state_game(&world->state)->month +
                    content_for(&world->state, charter.house)->commerce.charter_months;
    charter_add(world, charter);
}

static bool is_in_force(const void *row, const void *state)
{
    const Charter *charter = row;
    return charter->until > state_game(state)->month && charter_stands(state, charter);
}

/* A liege that has parted with a chartered world owes its vassal the rest of the term. */
static void end_charter(World *world, const Charter *charter)
{
    const State *state = &world->state;
    EventId news = event_tell(world, (Event){OF_KIND(charter_ended, .good = charter->good),
                                             .cause = charter->cause, .house = charter->holder,
                                             .other = charter->house, .planet = charter->planet});
    Fixed owed =
        FIXED(fixed_round(charter->worth * MAX(charter->until - state_game(state)->month, 0)));
    if (owed && SAME(house_get(state, charter->holder)->liege, charter->house))
        promise_make(world, (Promise){charter->house, charter->holder, PLEDGE_CROWNS, .cause = news,
                                      .crowns = MIN(owed, AMOUNT_LIMIT)});
}

void charters_review(World *world)
{
    const State *state = &world->state;
    EACH(charter, charter_all(state))
        if (!is_in_force(charter, state))
            end_charter(world, charter);
    world_filter(world, TABLE_CHARTER, is_in_force, state);
}

const OrderResolver trade_resolver = {.round = ROUND_COURT, .resolve = trade_resolve};
