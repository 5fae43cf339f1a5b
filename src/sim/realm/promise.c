#include "sim/realm/promise.h"

#include "rules/court/opinion.h"
#include "rules/realm/credit.h"
#include "rules/realm/deal.h"
#include "rules/realm/pact.h"
#include "sim/diet/standing.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"

static EventId tell(World *world, Event event, const Promise *promise)
{
    bool shameful = event.kind == EVENT_PROMISE_BROKEN || event.kind == EVENT_WORD_BROKEN;
    event.audience = shameful ? AUDIENCE_EVERYONE : AUDIENCE_LIEGES;
    event.cause = promise->cause;
    event.house = promise->house;
    event.other = promise->other;
    return event_tell(world, event);
}

void promise_make(World *world, Promise promise)
{
    const State *state = &world->state;
    promise.due = promise.due ? promise.due
                              : state_game(state)->month +
                                    content_for(state, promise.house)->diplomacy.promise_months;
    Fixed belief = promise.pledge == PLEDGE_CROWNS
                       ? promise_chance(state, promise.house, promise.crowns, promise.due)
                       : house_get(state, promise.house)->reputation;
    promise.cause =
        tell(world, EVENT(promise, .pledge = promise.pledge, .crowns = promise.crowns), &promise);
    house_remember(world,
                   (Deed){promise.other, promise.house, DEED_PROMISED, .cause = promise.cause,
                          .weight = fixed_mul(promise_pleasure(state, &promise), belief)});
    promise_add(world, promise);
}

static void keep(World *world, const Promise *row)
{
    const State *state = &world->state;
    Promise promise = *row;
    Fixed pleasure = promise_pleasure(state, &promise);
    promise_remove(world, row);
    house_forget(world, promise.other, promise.house, DEED_PROMISED);
    EventId news = tell(
        world, EVENT(promise_kept, .pledge = promise.pledge, .crowns = promise.crowns), &promise);
    house_remember(
        world, (Deed){promise.other, promise.house, DEED_KEPT, .cause = news, .weight = pleasure});
    house_gain_reputation(
        world, promise.house,
        fixed_mul(pleasure, content_for(state, promise.house)->diplomacy.word_kept));
}

static void disgrace(World *world, const Promise *promise, EventId news)
{
    const State *state = &world->state;
    const Diplomacy *diplomacy = &content_for(state, promise->other)->diplomacy;
    house_remember(world, (Deed){promise->other, promise->house, DEED_BROKEN, .cause = news,
                                 .weight = diplomacy->broken});
    vassals_remember(world, (Deed){promise->other, promise->house, DEED_FAITHLESS, .cause = news,
                                   .weight = diplomacy->faithless});
    house_offend(world, promise->house, OFFENCE_FAITHLESSNESS, news);
    house_gain_reputation(
        world, promise->house,
        -fixed_mul(house_get(state, promise->house)->reputation, diplomacy->word_broken));
}

/* Crowns stay owing. */
static void default_on(World *world, const Promise *row)
{
    house_forget(world, row->other, row->house, DEED_PROMISED);
    EventId news =
        tell(world, EVENT(promise_broken, .pledge = row->pledge, .crowns = row->crowns), row);
    disgrace(world, row, news);
    promise_edit(world, row)->overdue = FLAG_YES;
    promise_edit(world, row)->cause = news;
    if (row->pledge != PLEDGE_CROWNS)
        promise_remove(world, row);
}

void promise_keep_office(World *world, HouseId house, HouseId other)
{
    EACH(promise, promise_between(&world->state, house.n, house.n))
        if (SAME(promise->other, other) && promise->pledge == PLEDGE_OFFICE) {
            keep(world, promise);
            return;
        }
}

static void break_word(World *world, Promise debt, ClauseKind given)
{
    debt.due = state_game(&world->state)->month;
    debt.overdue = FLAG_YES;
    debt.cause = tell(world, EVENT(word_broken, .clause = given, .crowns = debt.crowns), &debt);
    disgrace(world, &debt, debt.cause);
    if (debt.crowns)
        promise_add(world, debt);
}

void house_break_pact(World *world, const Pact *pact, ClauseKind given, EventId cause)
{
    if (!pact)
        return;
    Pact broken = *pact;
    pact_end(world, broken.house, broken.other, broken.kind);
    break_word(world,
               (Promise){broken.house, broken.other, PLEDGE_CROWNS, .cause = cause, broken.price},
               given);
}

void house_break_pledge(World *world, HouseId id, EventId cause)
{
    house_break_pact(world, pact_find(&world->state, id, (HouseId){0}, PACT_VOTES), CLAUSE_VOTES,
                     cause);
}

void house_break_ballot(World *world, const Ballot *ballot, EventId cause)
{
    break_word(
        world,
        (Promise){ballot->house, ballot->buyer, PLEDGE_CROWNS, .cause = cause, ballot->price},
        ballot_clause(ballot->motion, ballot->promised, false).kind);
}

void house_break_oath(World *world, HouseId id, EventId cause)
{
    House *house = house_edit(world, id);
    if (!oath_holds_until(&world->state, id))
        return;
    Fixed price = house->oath_price;
    house->bound_until = house->paid_until = 0;
    house->oath_price = 0;
    break_word(world, (Promise){id, house->liege, PLEDGE_CROWNS, .cause = cause, price},
               CLAUSE_FEALTY);
}

static Fixed pay(World *world, const Promise *promise, Fixed crowns)
{
    return purse_transfer(house_purse(world, promise->house), house_purse(world, promise->other),
                          ENTRY_HANDOVER, crowns);
}

void promises_fall_due(World *world)
{
    const State *state = &world->state;
    for (int i = promise_all(state).count - 1; i >= 0; i--) {
        const Promise *promise = &promise_all(state).items[i];
        if (promise->overdue || promise->due > state_game(state)->month)
            continue;
        if (promise->pledge != PLEDGE_CROWNS ||
            house_get(state, promise->house)->treasury < promise->crowns) {
            default_on(world, promise);
            continue;
        }
        pay(world, promise, promise->crowns);
        keep(world, promise);
    }
}

void debts_collect(World *world)
{
    const State *state = &world->state;
    for (int i = promise_all(state).count - 1; i >= 0; i--) {
        Promise *debt = promise_edit(world, &promise_all(state).items[i]);
        if (!debt->overdue)
            continue;
        Fixed seized = fixed_mul(house_get(state, debt->house)->treasury,
                                 content_for(state, debt->house)->diplomacy.distraint);
        debt->crowns -= pay(world, debt, MIN(seized, debt->crowns));
        if (debt->crowns)
            continue;
        tell(world, (Event){.kind = EVENT_DEBT_PAID}, debt);
        promise_remove(world, debt);
    }
}
