#include "sim/realm/agenda.h"

#include "rules/court/opinion.h"
#include "rules/realm/agenda.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"

void agenda_drop(World *world, HouseId house)
{
    Table *table = &world->state.tables[TABLE_AGENDA];
    table_remove(table, sizeof(Agenda), table_between(table, sizeof(Agenda), house.n, house.n));
}

void agenda_report(World *world, HouseId house, HouseId watcher, EventId cause)
{
    const Agenda *agenda = agenda_of(&world->state, house);
    if (agenda && !SAME(house, watcher))
        event_tell(world,
                   (Event){OF_KIND(agenda_learned, .want = agenda->want, .target = agenda->target),
                           .cause = cause, .house = watcher, .planet = agenda->planet,
                           .character = house_get(&world->state, house)->head});
}

EventId agenda_unveil(World *world, HouseId house, HouseId target)
{
    const Agenda *agenda = agenda_of(&world->state, house);
    if (!agenda || !SAME(agenda->target, target) || !agenda->cause.n)
        return (EventId){0};
    event_edit(world, event_find(&world->state, agenda->cause))->audience = AUDIENCE_EVERYONE;
    return agenda->cause;
}

static void form(World *world, Agenda agenda)
{
    const State *state = &world->state;
    CharacterId head = house_get(state, agenda.house)->head;
    const Deed *grudge = character_grudge(state, head, agenda.target);
    agenda.since = agenda.stepped = state_game(state)->month;
    agenda.cause = event_tell(
        world, (Event){OF_KIND(agenda, .want = agenda.want), .audience = AUDIENCE_POSTERITY,
                       .cause = grudge ? grudge->cause : (EventId){0}, .house = agenda.house,
                       .other = agenda.target, .planet = agenda.planet, .character = head});
    agenda_add(world, agenda);
    EACH(dossier, dossier_all(state))
        if (SAME(dossier->target, agenda.house) &&
            house_knows_agenda(state, dossier->house, agenda.house))
            agenda_report(world, agenda.house, dossier->house, (EventId){0});
}

/* Unless it is only for an office, each step between the first and the blow is noticed by its
 * target, and by the lieges of both. */
static void pursue_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    Agenda next = order_agenda(order);
    const Agenda *present = agenda_of(state, order->house);
    if (!present || present->want != next.want || !SAME(present->target, next.target) ||
        !SAME(present->planet, next.planet)) {
        agenda_drop(world, order->house);
        if (next.want != WANT_NOTHING)
            form(world, next);
        return;
    }
    if (present->step == next.step)
        return;
    Agenda *row = agenda_edit(world, present);
    row->step = next.step;
    row->stepped = state_game(state)->month;
    if (row->target.n && row->want != WANT_OFFICE && row->step != STEP_PREPARE &&
        row->step != STEP_STRIKE)
        event_tell(world, (Event){OF_KIND(sign, .step = row->step), .audience = AUDIENCE_LIEGES,
                                  .cause = row->cause, .house = row->house, .other = row->target});
}

const OrderResolver pursue_resolver = {.round = ROUND_WORKS, .resolve = pursue_resolve};
