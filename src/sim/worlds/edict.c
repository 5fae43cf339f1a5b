#include "sim/worlds/edict.h"

#include "rules/worlds/edict.h"
#include "sim/event.h"
#include "sim/realm/house.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/outcome.h"

static EventId tell(World *world, EventKind kind, const Edict *edict)
{
    const Planet *source = planet_get(&world->state, edict->source);
    return event_tell(world, (Event){.kind = kind,
                                     .cause = edict->cause,
                                     .house = edict->house,
                                     .other = source->holder,
                                     .planet = edict->planet,
                                     .character = source->viceroy,
                                     .edict = edict->kind});
}

void issue_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    EdictTerms terms = edict_terms(state, order->house, order->edict, order->planet);
    const Planet *source = planet_get(state, terms.source);
    Edict edict = {terms.source, order->planet,    order->edict,
                   order->house, .adm = terms.adm, .left = terms.preparation};

    /* Keyed by planet and issuer, so that neither undoing nor reordering gets a fresh roll. */
    Dice dice = world_dice(world, "edict obeyed", (int64_t)order->house.n << 32 | terms.source.n);
    bool refused = dice_chance(&dice, edict_refusal_chance(state, order->house, terms.source));
    bool defied = dice_chance(&dice, edict_defiance_chance(state, order->house, terms.source));
    if (refused || defied) {
        edict.cause = refused ? house_get(state, source->holder)->grievance : source->riots;
        tell(world, refused ? EVENT_EDICT_REFUSED : EVENT_EDICT_DEFIED, &edict);
        house_pay(world, order->house, order->crowns);
        return;
    }
    edict.serial = ++world_game(world)->edicts_issued;
    edict.cause = tell(world, EVENT_EDICT_ISSUED, &edict);
    edict_add(world, edict);
}

void cancel_resolve(World *world, const Order *order)
{
    const Edict *edict = edict_named_by(&world->state, order);
    tell(world, EVENT_EDICT_CANCELLED, edict);
    int position = (int)(edict - edict_all(&world->state).items);
    table_remove(&world->state.tables[TABLE_EDICT], sizeof(Edict), (Slice){position, 1});
}

static void take_effect(World *world, Edict *edict)
{
    const EdictKind *kind = edict_kind_get(content_for(&world->state, edict->house), edict->kind);
    edict->cause = tell(world, EVENT_EDICT_COMPLETED, edict);
    edict->status = EDICT_IN_FORCE;
    edict->left = FIXED(kind->duration);
    planet_tend(world, edict->planet, edict->house);
    outcomes_apply(world, kind->outcomes,
                   (Occasion){edict->house, edict->planet, .cause = edict->cause});
}

static void advance(World *world, Edict *edict)
{
    const State *state = &world->state;
    bool obeyed = house_commands(state, edict->house, planet_get(state, edict->source)->holder);
    if (obeyed && edict->status == EDICT_PREPARING) {
        if (edict_months_left(state, edict) > 1)
            edict->left -= edict_pace(state, edict->source);
        else
            take_effect(world, edict);
        return;
    }
    edict->left = obeyed ? MAX(edict->left - FIXED_ONE, 0) : 0;
    if (!edict->left)
        tell(world, EVENT_EDICT_LAPSED, edict);
}

static bool is_running(const void *edict, const void *context)
{
    (void)context;
    return ((const Edict *)edict)->left > 0;
}

void edicts_advance(World *world)
{
    EACH(edict, edict_all(&world->state))
        advance(world, edict_edit(world, edict));
    world_filter(world, TABLE_EDICT, is_running, NULL);
    world_reindex(world);
}
