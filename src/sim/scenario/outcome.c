#include "sim/scenario/outcome.h"

#include "rules/realm/project.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/trade.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/project.h"
#include "sim/worlds/edict.h"

static EventId tell(World *world, Event event, Occasion occasion)
{
    event.audience = AUDIENCE_LIEGES;
    event.cause = occasion.cause;
    event.house = occasion.house;
    event.planet = occasion.planet;
    return event_tell(world, event);
}

/* Other outcomes may come about while the edicts are being gone through, when none can be added. */
void staged_decree(World *world, const Outcome *outcome, Occasion occasion)
{
    const State *state = &world->state;
    const EdictKind *kind = edict_kind_get(content_for(state, occasion.house), outcome->edict);
    if (!(occasion.matter.n || occasion.is_incident) || kind->reach != REACH_DOMAIN ||
        !house_commands(state, occasion.house, planet_get(state, occasion.planet)->holder) ||
        edict_running(state, occasion.house, outcome->edict, occasion.planet))
        return;

    Edict edict = edict_draft(
        state, &ORDER(occasion.house, issue, .edict = outcome->edict, .planet = occasion.planet));
    edict.status = EDICT_IN_FORCE;
    edict.left = outcome->amount > 0 ? outcome->amount : FIXED(kind->duration);
    edict.cause = tell(world, EVENT(edict_issued, .edict = outcome->edict), occasion);
    edict_begin(world, edict);
}

/* It is removed when the edicts are next reviewed. */
void staged_repeal(World *world, const Outcome *outcome, Occasion occasion)
{
    const Edict *edict =
        edict_running(&world->state, occasion.house, outcome->edict, occasion.planet);
    if (!edict || !edict->left)
        return;
    edict_edit(world, edict)->left = 0;
    tell(world, EVENT(edict_cancelled, .edict = outcome->edict), occasion);
}

void staged_diversion(World *world, HouseId house, PlanetId id)
{
    const State *state = &world->state;
    PlanetId hub = house_get(state, house)->capital;
    if (!hub.n || !planet_has_hub(state, hub) || planet_has_hub(state, id) ||
        !house_commands(state, house_sovereign(state, house), planet_get(state, id)->holder))
        return;
    world_colony(world, id)->hub = hub;
    world_colony(world, id)->hub_distance = planet_distance(state, id, hub);
}

void staged_commission(World *world, const Outcome *outcome, Occasion occasion)
{
    Order order = ORDER(occasion.house, commission, .project = outcome->project,
                        .planet = occasion.planet, .character = occasion.character);
    if (order_check_unpriced(&world->state, &order).kind)
        return;
    order.crowns = -purse_book(house_purse(world, order.house), ENTRY_ORDERS,
                               -order_price(&world->state, &order).crowns);
    commission_resolve(world, &order);
    world_reindex(world);
}
