#include "sim/scenario/outcome.h"

#include "rules/realm/project.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/trade.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/project.h"
#include "sim/worlds/edict.h"
#include "sim/worlds/hazard.h"

static EventId tell(World *world, EventKind kind, const Order *order, EventId cause)
{
    return event_tell(world, (Event){.kind = kind,
                                     .audience = AUDIENCE_LIEGES,
                                     .cause = cause,
                                     .house = order->house,
                                     .planet = order->planet,
                                     .edict = order->edict});
}

/* Other outcomes may come about while the edicts are being gone through, when none can be added. */
static void decree(World *world, const Order *order, Fixed months, Occasion occasion)
{
    const State *state = &world->state;
    const EdictKind *kind = edict_kind_get(content_for(state, order->house), order->edict);
    if (!(occasion.matter.n || occasion.is_incident) || kind->reach != REACH_DOMAIN ||
        !house_commands(state, order->house, planet_get(state, order->planet)->holder) ||
        edict_named_by(state, order))
        return;
    Edict edict = edict_draft(state, order);
    edict.status = EDICT_IN_FORCE;
    edict.left = months > 0 ? months : FIXED(kind->duration);
    edict.cause = tell(world, EVENT_EDICT_ISSUED, order, occasion.cause);
    edict_begin(world, edict);
}

/* It is removed when the edicts are next reviewed. */
static void repeal(World *world, const Order *order, EventId cause)
{
    const Edict *edict = edict_named_by(&world->state, order);
    if (!edict || !edict->left)
        return;
    edict_edit(world, edict)->left = 0;
    tell(world, EVENT_EDICT_CANCELLED, order, cause);
}

static void divert(World *world, HouseId house, PlanetId id)
{
    const State *state = &world->state;
    PlanetId hub = house_get(state, house)->capital;
    if (!hub.n || !planet_has_hub(state, hub) || planet_has_hub(state, id) ||
        !house_commands(state, house_sovereign(state, house), planet_get(state, id)->holder))
        return;
    world_colony(world, id)->hub = hub;
    world_colony(world, id)->hub_distance = planet_distance(state, id, hub);
}

static void commission(World *world, Order order)
{
    if (commission_check(&world->state, &order).kind)
        return;
    order.crowns = -purse_book(house_purse(world, order.house), ENTRY_ORDERS,
                               -commission_price(&world->state, &order).crowns);
    commission_resolve(world, &order);
    world_reindex(world);
}

void staged_outcome_apply(World *world, const Outcome *outcome, Occasion occasion)
{
    Order edict = {occasion.house, ORDER_ISSUE, occasion.planet, .edict = outcome->edict};
    if (outcome->change == CHANGE_DECREE && outcome->edict.n)
        decree(world, &edict, outcome->amount, occasion);
    else if (outcome->change == CHANGE_REPEAL && outcome->edict.n)
        repeal(world, &edict, occasion.cause);
    else if (outcome->change == CHANGE_DIVERSION)
        divert(world, occasion.house, occasion.planet);
    else if (outcome->change == CHANGE_RAID)
        planet_raid(world, occasion.planet, occasion.cause);
    else if (outcome->change == CHANGE_COMMISSION && outcome->project.n)
        commission(world, (Order){occasion.house, ORDER_COMMISSION, occasion.planet,
                                  occasion.character, .project = outcome->project});
}
