#include "rules/war/force.h"

#include "rules/court/character.h"
#include "rules/court/office.h"
#include "rules/realm/research.h"
#include "rules/war/drift.h"

#include <string.h>

/* More than anyone could keep track of; and the changes of one kind that a month's orders may make
 * for no action point. */
enum { FORCES_OF_A_HOUSE = 40, FREE_ORDERS = 40 };

Fixed force_sound_ships(const Force *force)
{
    return force->ships * (FIXED_ONE - force->damage);
}

Fixed force_strength(const Force *force)
{
    return fixed_mul(force_sound_ships(force), force->might);
}

Fixed house_fleet_strength(const State *state, HouseId house)
{
    Fixed strength = 0;
    EACH(id, house_forces(state, house))
        strength = fixed_add(strength, force_strength(force_get(state, *id)));
    return strength;
}

static const ShipDesign *design_of(const State *state, const Force *force)
{
    return ship_design_get(content_for(state, force->house), force->design);
}

int house_berths(const State *state, HouseId house)
{
    return content_for(state, house)->war.berths * MAX(house_holdings(state, house).count, 1);
}

Fixed vassal_strength_owed(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    int64_t people = 0;
    EACH(planet, house_holdings(state, id))
        people += planet_get(state, *planet)->population;
    /* A head count is its millions in fixed point. */
    return house->liege.n ? fixed_mul(fixed_mul(people, content_for(state, id)->war.owed_strength),
                                      house->levy)
                          : 0;
}

Fixed house_strength_kept(const State *state, HouseId house)
{
    Fixed strength = 0;
    EACH(id, house_forces(state, house)) {
        const Force *force = force_get(state, *id);
        strength = fixed_add(strength, force->might * (force->ships + force->ordered));
    }
    return strength;
}

bool vassal_is_short(const State *state, HouseId house)
{
    return house_strength_kept(state, house) < vassal_strength_owed(state, house);
}

int house_ships(const State *state, HouseId house)
{
    int ships = 0;
    EACH(id, house_forces(state, house))
        ships += force_get(state, *id)->ships;
    return ships;
}

static Fixed house_upkeep_factor(const State *state, HouseId house)
{
    int ships = house_ships(state, house), beyond = ships - house_berths(state, house);
    if (beyond <= 0)
        return FIXED_ONE;
    return FIXED_ONE +
           (content_for(state, house)->war.overflow - FIXED_ONE) * beyond / MAX(ships, 1);
}

Fixed force_upkeep(const State *state, ForceId id)
{
    const Force *force = force_get(state, id);
    const House *house = force->house.n ? house_get(state, force->house) : NULL;
    ForceIds own = house_forces(state, force->house);
    bool has_retinue =
        house && house->liege.n && house->capital.n && own.count && SAME(own.items[0], id);
    int kept = has_retinue ? content_for(state, force->house)->war.retinue : 0;
    Fixed upkeep = design_of(state, force)->upkeep * MAX(force->ships - kept, 0);
    return house ? fixed_mul(upkeep, house_upkeep_factor(state, force->house)) : upkeep;
}

bool force_is_hidden(const State *state, const Force *force)
{
    bool lurks = !force->house.n && force_lies_at(force, force->station) &&
                 !sea_get(state, force->station)->haven;
    return !force->battle.n && (lurks || sea_is_clouded(state, force->system));
}

bool force_lies_at(const Force *force, SystemId system)
{
    return SAME(force->system, system) && !force->next.n;
}

PlanetId force_port(const State *state, const Force *force, SystemId system)
{
    EACH_ID(PlanetId, id, system_planets(state, system)) {
        HouseId holder = planet_get(state, id)->holder;
        if (holder.n && force->house.n && !colony_at(state, id)->besieger.n &&
            SAME(house_sovereign(state, holder), house_sovereign(state, force->house)))
            return id;
    }
    return (PlanetId){0};
}

bool force_bears_ruler(const State *state, const Force *force)
{
    return force->house.n && SAME(force->commander, house_get(state, force->house)->head);
}

Ship force_ship(const State *state, const Force *force)
{
    Layout layout = LAYOUT_OF(force);
    return ship_from(content_for(state, force->house), force->design, &layout);
}

/* A voyage outlasts any charge, so only what the reactors give counts. */
Fixed ship_speed(const War *figures, Ship ship, const int plan[Stage_COUNT])
{
    memset(ship.charge, 0, sizeof ship.charge);
    Flow flow = ship_power(&ship, plan[STAGE_WITHDRAWAL]);
    Fixed thrust =
        CLAMP(flow_rating(&ship, &flow).thrust, figures->least_thrust, figures->most_thrust);
    return fixed_mul(figures->sail_speed, fixed_sqrt(thrust));
}

Fixed planet_batteries(const State *state, PlanetId planet, Breakdown *why)
{
    Tally strength = tally_begin(why, TERM_BASE, 0);
    tally_lasting_effects(&strength, state, planet, STAT_BATTERIES);
    return tally_end(&strength, 0, AMOUNT_LIMIT);
}

Price force_order_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->war.points};
}

static Price batch_price(const State *state, HouseId house, ShipDesignId design)
{
    const Content *content = content_for(state, house);
    return (Price){content->war.points,
                   FIXED(fixed_round(ship_design_get(content, design)->cost * content->war.batch))};
}

static Price raise_price(const State *state, const Order *order)
{
    return batch_price(state, order->house, order->raise.design);
}

static Price enlarge_price(const State *state, const Order *order)
{
    return batch_price(state, order->house, force_get(state, order->enlarge.force)->design);
}

static Price refit_price(const State *state, const Order *order)
{
    const Content *content = content_for(state, order->house);
    const Force *force = force_get(state, order->refit.force);
    Fixed cost = ship_design_get(content, order->refit.design)->cost;
    Fixed each = fixed_mul(cost, content->war.refit_price) +
                 MAX(cost - ship_design_get(content, force->design)->cost, 0);
    return (Price){content->war.points,
                   FIXED(fixed_round(MIN(each * (force->ships + force->ordered), TREASURY_LIMIT)))};
}

/* This month's orders of a kind: for one Force or, if that is none, in all. */
static int count_intents(const State *state, HouseId house, OrderKind kind, ForceId force)
{
    int count = 0;
    EACH(intent, house_intents(state, house))
        count += intent->kind == kind && (!force.n || SAME(ORDER_ARGUMENT(intent, ForceId), force));
    return count;
}

static Refusal design_lock_check(const State *state, const Order *order)
{
    return lock_check(state, order->house,
                      (DefinitionRef){DEF_SHIP_DESIGN, ORDER_ARGUMENT(order, ShipDesignId).n});
}

static Refusal raise_check(const State *state, const Order *order)
{
    if (!SAME(planet_get(state, order->raise.planet)->holder, order->house))
        return (Refusal){REFUSAL_NOT_HOLDING};
    if (colony_at(state, order->raise.planet)->besieger.n)
        return (Refusal){REFUSAL_BESIEGED};
    if (house_forces(state, order->house).count +
            count_intents(state, order->house, order->kind, (ForceId){0}) >=
        FORCES_OF_A_HOUSE)
        return (Refusal){REFUSAL_TOO_MANY_FORCES, FIXED(FORCES_OF_A_HOUSE)};
    return design_lock_check(state, order);
}

static Refusal ownership_check(const State *state, const Order *order)
{
    const Force *force = force_get(state, ORDER_ARGUMENT(order, ForceId));
    if (force_is_gone(force) || !SAME(force->house, order->house))
        return (Refusal){REFUSAL_NOT_YOUR_FORCE};
    return force->battle.n ? (Refusal){REFUSAL_IN_BATTLE} : ALLOWED;
}

static Refusal once_check(const State *state, const Order *order)
{
    Refusal refusal = ownership_check(state, order);
    return !refusal.kind &&
                   count_intents(state, order->house, order->kind, ORDER_ARGUMENT(order, ForceId))
               ? (Refusal){REFUSAL_ALREADY_ORDERED}
               : refusal;
}

/* A refit is priced by the ships that there are, so the two are not ordered together. */
static bool is_ordered_to(const State *state, const Order *order, OrderKind kind)
{
    return count_intents(state, order->house, kind, ORDER_ARGUMENT(order, ForceId));
}

static Refusal enlarge_check(const State *state, const Order *order)
{
    Refusal refusal = ownership_check(state, order);
    const Force *force = force_get(state, order->enlarge.force);
    if (refusal.kind)
        return refusal;
    if (!house_get(state, order->house)->capital.n)
        return (Refusal){REFUSAL_NO_CAPITAL};
    if (is_ordered_to(state, order, ORDER_REFIT))
        return (Refusal){REFUSAL_IN_YARDS};
    return force->ships + force->ordered > FORCE_SHIP_LIMIT / 2 ? (Refusal){REFUSAL_TOO_MANY_SHIPS}
                                                                : ALLOWED;
}

static Refusal refit_check(const State *state, const Order *order)
{
    Refusal refusal = once_check(state, order);
    if (!refusal.kind)
        refusal = design_lock_check(state, order);
    if (refusal.kind)
        return refusal;
    const Force *force = force_get(state, order->refit.force);
    Layout fitted = LAYOUT_OF(force),
           wanted = house_layout(state, order->house, order->refit.design);
    if (SAME(force->design, order->refit.design) && grids_are_equal(&fitted.grid, &wanted.grid))
        return (Refusal){REFUSAL_ALREADY_SO};
    if (is_ordered_to(state, order, ORDER_ENLARGE))
        return (Refusal){REFUSAL_IN_YARDS};
    return !force->next.n && force_port(state, force, force->system).n
               ? ALLOWED
               : (Refusal){REFUSAL_NOT_IN_PORT};
}

static Refusal command_check(const State *state, const Order *order)
{
    Refusal refusal = once_check(state, order);
    if (!refusal.kind)
        refusal = incumbent_check(state, force_get(state, order->command.force)->commander);
    if (refusal.kind)
        return refusal;
    if (!SAME(house_get(state, order->house)->head, order->command.character))
        return character_office_check(state, order->house, order->command.character);
    refusal = character_adult_check(state, order->command.character);
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_TRAVEL ||
            (intent->kind == ORDER_COMMAND &&
             SAME(intent->command.character, order->command.character)))
            return (Refusal){REFUSAL_CALLED_ALREADY, .character = order->command.character};
    if (character_get(state, order->command.character)->jailer.n)
        return (Refusal){REFUSAL_IMPRISONED, .character = order->command.character};
    return character_force(state, order->command.character).n
               ? (Refusal){REFUSAL_COMMANDS, .character = order->command.character}
               : refusal;
}

static Refusal station_check(const State *state, const Order *order)
{
    Refusal refusal = once_check(state, order);
    const Force *force = force_get(state, order->station.force);
    return !refusal.kind && force->mission == MISSION_GUARD &&
                   SAME(force->station, order->station.system)
               ? (Refusal){REFUSAL_ALREADY_SO}
               : refusal;
}

static Refusal hunt_check(const State *state, const Order *order)
{
    Refusal refusal = once_check(state, order);
    return !refusal.kind && force_get(state, order->hunt.force)->mission == MISSION_HUNT
               ? (Refusal){REFUSAL_ALREADY_SO}
               : refusal;
}

static Refusal free_order_check(const State *state, const Order *order)
{
    return count_intents(state, order->house, order->kind, (ForceId){0}) < FREE_ORDERS
               ? ALLOWED
               : (Refusal){REFUSAL_TOO_MANY_CHANGES};
}

static Refusal plan_check(const State *state, const Order *order)
{
    Refusal refusal = ownership_check(state, order);
    if (refusal.kind)
        return refusal;
    int routes = force_ship(state, force_get(state, order->plan.force)).routes;
    EACH_CHOICE(Stage, stage)
        if (order->plan.plan[stage] > routes)
            return (Refusal){REFUSAL_NO_ROUTE, FIXED(routes)};
    return free_order_check(state, order);
}

static Refusal design_check(const State *state, const Order *order)
{
    Refusal refusal = design_lock_check(state, order);
    if (refusal.kind)
        return refusal;
    Layout layout = LAYOUT_OF(&order->design),
           present = house_layout(state, order->house, order->design.design);
    const Content *content = content_for(state, order->house);
    if (!layout_suits(content, order->design.design, &layout))
        return (Refusal){REFUSAL_BAD_LAYOUT, FIXED(content->war.spare_conduits)};
    return layouts_are_equal(&layout, &present) ? (Refusal){REFUSAL_ALREADY_SO}
                                                : free_order_check(state, order);
}

const OrderRule raise_rule = {.price = raise_price, .check = raise_check};
const OrderRule enlarge_rule = {.price = enlarge_price, .check = enlarge_check};
const OrderRule disband_rule = {.price = force_order_price, .check = once_check};
const OrderRule refit_rule = {.price = refit_price, .check = refit_check};
const OrderRule command_rule = {.price = force_order_price, .check = command_check};
const OrderRule station_rule = {.price = force_order_price, .check = station_check};
const OrderRule hunt_rule = {.price = force_order_price, .check = hunt_check};
const OrderRule plan_rule = {.check = plan_check};
const OrderRule design_rule = {.check = design_check};
