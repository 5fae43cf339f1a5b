#include "sim/realm/pact.h"

#include "rules/court/opinion.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/house.h"
#include "sim/realm/strife.h"

static bool is_mutual(PactKind kind)
{
    return kind == PACT_ALLIANCE || kind == PACT_TRUCE || kind == PACT_TRADE;
}

static bool runs(const Pact *pact, HouseId from, HouseId to)
{
    return SAME(pact->house, from) && SAME(pact->other, to);
}

static bool is_other_pact(const void *row, const void *context)
{
    const Pact *pact = row, *ended = context;
    bool returned = is_mutual(pact->kind) && runs(pact, ended->other, ended->house);
    return pact->kind != ended->kind || !(runs(pact, ended->house, ended->other) || returned);
}

void pact_end(World *world, HouseId house, HouseId other, PactKind kind)
{
    world_filter(world, TABLE_PACT, is_other_pact, &(Pact){house, other, kind});
}

static void call_off_strife(World *world, HouseId house, HouseId other)
{
    if (strife_against(&world->state, house, other))
        strife_remove(world, house);
}

void pact_make(World *world, HouseId house, HouseId other, PactKind kind, EventId cause)
{
    const Diplomacy *diplomacy = &content_for(&world->state, house)->diplomacy;
    int months = kind == PACT_TRUCE || kind == PACT_REBUFF ? diplomacy->truce_months
                                                           : diplomacy->pact_months;
    Pact pact = {house, other, kind, state_game(&world->state)->month + months, cause};
    pact_end(world, house, other, kind);
    pact_add(world, pact);
    if (is_mutual(kind))
        pact_add(world, (Pact){other, house, kind, pact.until, cause});
    if (kind == PACT_TRUCE) {
        call_off_strife(world, house, other);
        call_off_strife(world, other, house);
    }
}

static EventId tell(World *world, Event event, const Promise *promise)
{
    event.audience = event.kind == EVENT_PROMISE_BROKEN ? AUDIENCE_EVERYONE : AUDIENCE_LIEGES;
    event.cause = promise->cause;
    event.house = promise->house;
    event.other = promise->other;
    return event_tell(world, event);
}

static Deed hope_of(const State *state, const Promise *promise, DeedKind kind, EventId cause)
{
    Fixed craving = character_craving(state, house_get(state, promise->other)->head,
                                      promise->pledge == PLEDGE_OFFICE ? BOON_OFFICE : BOON_CROWNS);
    return (Deed){promise->other, promise->house, kind, .cause = cause,
                  .weight =
                      fixed_mul(content_for(state, promise->other)->diplomacy.promised, craving)};
}

void promise_make(World *world, Promise promise)
{
    const State *state = &world->state;
    promise.due = promise.due ? promise.due
                              : state_game(state)->month +
                                    content_for(state, promise.house)->diplomacy.promise_months;
    promise.cause =
        tell(world, EVENT(promise, .pledge = promise.pledge, .crowns = promise.crowns), &promise);
    house_remember(world, hope_of(state, &promise, DEED_PROMISED, promise.cause));
    promise_add(world, promise);
}

static void settle(World *world, const Promise *row, bool kept)
{
    const State *state = &world->state;
    Promise promise = *row;
    const Diplomacy *diplomacy = &content_for(state, promise.other)->diplomacy;
    table_remove(&world->state.tables[TABLE_PROMISE], sizeof(Promise),
                 (Slice){(int)(row - promise_all(state).items), 1});
    house_forget(world, promise.other, promise.house, DEED_PROMISED);
    EventId news =
        tell(world,
             kept ? EVENT(promise_kept, .pledge = promise.pledge, .crowns = promise.crowns)
                  : EVENT(promise_broken, .pledge = promise.pledge, .crowns = promise.crowns),
             &promise);
    if (kept) {
        house_remember(world, hope_of(state, &promise, DEED_KEPT, news));
        return;
    }
    house_remember(world, (Deed){promise.other, promise.house, DEED_BROKEN, .cause = news,
                                 .weight = diplomacy->broken});
    vassals_remember(world, (Deed){promise.other, promise.house, DEED_FAITHLESS, .cause = news,
                                   .weight = diplomacy->faithless});
}

void promise_keep_office(World *world, HouseId house, HouseId other)
{
    const Promise *promise = promise_find(&world->state, house, other);
    if (promise && promise->pledge == PLEDGE_OFFICE)
        settle(world, promise, true);
}

static bool is_in_term(const void *pact, const void *month)
{
    return ((const Pact *)pact)->until > *(const int32_t *)month;
}

/* Crowns are paid when they fall due, if the treasury has them. */
void pacts_fall_due(World *world)
{
    const State *state = &world->state;
    const int32_t *month = &state_game(state)->month;
    for (int i = promise_all(state).count - 1; i >= 0; i--) {
        const Promise *promise = &promise_all(state).items[i];
        if (promise->due > *month)
            continue;
        bool kept = promise->pledge == PLEDGE_CROWNS &&
                    house_get(state, promise->house)->treasury >= promise->crowns;
        if (kept)
            purse_transfer(house_purse(world, promise->house), house_purse(world, promise->other),
                           ENTRY_HANDOVER, promise->crowns);
        settle(world, promise, kept);
    }
    EACH(pact, pact_all(state))
        if (!is_in_term(pact, month) &&
            (is_mutual(pact->kind) ? pact->house.n < pact->other.n : pact->kind == PACT_VOTES))
            event_tell(world, (Event){OF_KIND(pact_ended, .pact = pact->kind), .cause = pact->cause,
                                      .house = pact->house, .other = pact->other});
    world_filter(world, TABLE_PACT, is_in_term, month);
}
