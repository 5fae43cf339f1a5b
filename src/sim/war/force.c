#include "sim/war/force.h"

#include "rules/court/office.h"
#include "rules/war/force.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/parallel.h"
#include "sim/purse.h"
#include "sim/worlds/goods.h"

#include <string.h>

enum { OVERHAUL_MONTHS = 120 };

static void appraise(World *world, Force *force, bool replan)
{
    const State *state = &world->state;
    Ship ship = force_ship(state, force);
    if (replan)
        ship_best_plan(&ship, force->plan);
    force->might = MIN(ship_might(ship, force->plan), AMOUNT_LIMIT);
    force->speed = ship_speed(&content_for(state, force->house)->war, ship, force->plan);
}

static void fit(World *world, Force *force, ShipDesignId design)
{
    const State *state = &world->state;
    Layout layout = force->house.n ? house_layout(state, force->house, design)
                                   : stock_layout(state->content, design);
    force->design = design;
    LAYOUT_STORE(force, &layout);
    appraise(world, force, true);
}

/* The lowest that none of its founding bears, whoever has that Force now. */
static int32_t free_number(const State *state, HouseId founder)
{
    for (int32_t number = 1;; number++) {
        bool taken = false;
        EACH_ID(ForceId, id, state_ids(state, TABLE_FORCE)) {
            const Force *force = force_get(state, id);
            taken |=
                !force_is_gone(force) && SAME(force->founder, founder) && force->number == number;
        }
        if (!taken)
            return number;
    }
}

ForceId force_found(World *world, HouseId house, ShipDesignId design, SystemId station)
{
    Force force = {.house = house,
                   .system = station,
                   .station = station,
                   .mission = house.n ? MISSION_GUARD : MISSION_PROWL};
    force.founder = house;
    force.number = house.n ? free_number(&world->state, house) : 0;
    fit(world, &force, design);
    return force_add(world, force);
}

static ForceId force_at_home(World *world, HouseId house, ShipDesignId design, PlanetId port)
{
    return force_found(world, house, design, body_get(&world->state, port)->system);
}

static ShipDesignId usual_design(const State *state, HouseId house)
{
    return (ShipDesignId){MAX(content_for(state, house)->war.design.n, 1)};
}

void house_gain_ships(World *world, HouseId house, int ships)
{
    const State *state = &world->state;
    PlanetId capital = house_get(state, house)->capital;
    ForceId id = {0};
    EACH(other, house_forces(state, house))
        if (!id.n && SAME(force_get(state, *other)->design, usual_design(state, house)) &&
            !force_get(state, *other)->battle.n)
            id = *other;
    if (ships <= 0 || (!id.n && !capital.n))
        return;
    Force *force = force_edit(
        world, id.n ? id : force_at_home(world, house, usual_design(state, house), capital));
    force->ships = MIN(force->ships + ships, FORCE_SHIP_LIMIT);
    world_reindex(world);
}

void force_relieve(World *world, ForceId id)
{
    Force *force = force_edit(world, id);
    if (force_bears_ruler(&world->state, force))
        character_edit(world, force->commander)->location =
            house_get(&world->state, force->house)->capital;
    force->commander = (CharacterId){0};
}

void force_hand_over(World *world, ForceId id, HouseId to)
{
    Force *force = force_edit(world, id);
    force->house = to;
    appraise(world, force, false);
}

void force_defect(World *world, ForceId id, HouseId to, CharacterId commander, EventId cause)
{
    Force *force = force_edit(world, id);
    event_tell(world,
               (Event){OF_KIND(defection, .force = id), .audience = AUDIENCE_EVERYONE,
                       .cause = cause, .house = to, .other = force->house, .character = commander});
    force_hand_over(world, id, to);
    world_reindex(world);
}

void force_dissolve(World *world, ForceId id)
{
    force_relieve(world, id);
    Force *force = force_edit(world, id);
    force->ships = force->ordered = 0;
    force->damage = force->levy = 0;
    force->duty = DUTY_NONE;
    force->cause_of = force->foe = (HouseId){0};
    force->battle = (BattleId){0};
}

int force_suffer(World *world, ForceId id, Fixed share, Fixed sunk)
{
    Force *force = force_edit(world, id);
    Fixed sound = force_sound_ships(force), harm = fixed_mul(sound, MIN(share, FIXED_ONE));
    Fixed worst = content_for(&world->state, force->house)->war.worst_damage;
    int before = force->ships;
    force->ships -= (int32_t)fixed_round(fixed_mul(harm, sunk));
    force->ships = (int32_t)MIN(force->ships, (sound - harm) / (FIXED_ONE - worst));
    force->damage = force->ships ? MAX(FIXED_ONE - (sound - harm) / force->ships, 0) : 0;
    int lost = before - force->ships;
    if (force_is_gone(force))
        force_dissolve(world, id);
    return lost;
}

static CharacterId ablest_commander(const State *state, HouseId house)
{
    CharacterId best = {0};
    EACH(id, house_members(state, house))
        if (!character_office_check(state, house, *id).kind &&
            (!best.n || character_get(state, *id)->skill[SKILL_COMMAND] >
                            character_get(state, best)->skill[SKILL_COMMAND]))
            best = *id;
    return best;
}

void forces_found(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        int ships = (int)fixed_mul(house_holdings(state, house).count,
                                   content_for(state, house)->war.ships_per_holding);
        if (!ships)
            continue;
        Force *force = force_edit(world, force_at_home(world, house, usual_design(state, house),
                                                       house_get(state, house)->capital));
        force->ships = MIN(ships, FORCE_SHIP_LIMIT);
        force->commander = ablest_commander(state, house);
    }
    world_reindex(world);
}

static void raise_resolve(World *world, const Order *order)
{
    ForceId id = force_at_home(world, order->house, order->raise.design, order->raise.planet);
    force_edit(world, id)->ordered = content_for(&world->state, order->house)->war.batch;
    world_reindex(world);
}

static void enlarge_resolve(World *world, const Order *order)
{
    force_edit(world, order->enlarge.force)->ordered +=
        content_for(&world->state, order->house)->war.batch;
}

static void disband_resolve(World *world, const Order *order)
{
    force_dissolve(world, order->disband.force);
    world_reindex(world);
}

static void refit_resolve(World *world, const Order *order)
{
    Force *force = force_edit(world, order->refit.force);
    fit(world, force, order->refit.design);
    force->ready = state_game(&world->state)->month +
                   content_for(&world->state, order->house)->war.refit_months - 1;
}

static void command_resolve(World *world, const Order *order)
{
    force_relieve(world, order->command.force);
    Force *force = force_edit(world, order->command.force);
    force->commander = order->command.character;
    if (force_bears_ruler(&world->state, force)) {
        character_edit(world, order->command.character)->location = (PlanetId){0};
        character_edit(world, order->command.character)->arrival = 0;
    }
    world_reindex(world);
}

static void station_resolve(World *world, const Order *order)
{
    Force *force = force_edit(world, order->station.force);
    force->mission = MISSION_GUARD;
    force->station = order->station.system;
}

static void hunt_resolve(World *world, const Order *order)
{
    force_edit(world, order->hunt.force)->mission = MISSION_HUNT;
}

static void plan_resolve(World *world, const Order *order)
{
    Force *force = force_edit(world, order->plan.force);
    memcpy(force->plan, order->plan.plan, sizeof force->plan);
    appraise(world, force, false);
}

/* Routes need no yard, so ships whose modules stand so already have them at once. */
static void design_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    Layout layout = LAYOUT_OF(&order->design);
    const Blueprint *known = NULL;
    EACH(blueprint, blueprint_between(state, order->house.n, order->house.n))
        known = SAME(blueprint->design, order->design.design) ? blueprint : known;
    Blueprint *blueprint =
        known ? blueprint_edit(world, known)
              : blueprint_add(world, (Blueprint){order->house, order->design.design});
    LAYOUT_STORE(blueprint, &layout);
    EACH(id, house_forces(state, order->house)) {
        Force *force = force_edit(world, *id);
        Layout fitted = LAYOUT_OF(force);
        if (SAME(force->design, order->design.design) &&
            grids_are_equal(&fitted.grid, &layout.grid))
            fit(world, force, order->design.design);
    }
}

/* The yards take materials from the House's stores, and build points from each of its worlds. */
static void work_yards(World *world, HouseId house, Fixed crowns)
{
    const State *state = &world->state;
    Bill bill = ships_bill(state, house, crowns);
    house_draw(world, house, &bill);
    Fixed points = fixed_mul(crowns, content_for(state, house)->war.ship_points) / 100, built = 0;
    EACH(id, house_holdings(state, house))
        built += colony_at(state, *id)->built;
    EACH(id, house_holdings(state, house)) {
        Colony *colony = world_colony(world, *id);
        colony->shipwork =
            MIN(colony->shipwork + fixed_muldiv(points, colony->built, built), colony->built);
    }
}

/* New ships find their way to it. */
static void launch(World *world, ForceId id, const ShipDesign *design)
{
    Force *force = force_edit(world, id);
    Fixed work = CLAMP(design->cost * force->ordered - force->launching, 0,
                       force_launches(&world->state, id, NULL));
    work_yards(world, force->house, work);
    force->launching += work;
    int launched = (int)MIN(force->launching / design->cost,
                            MIN(force->ordered, FORCE_SHIP_LIMIT - force->ships));
    if (!launched)
        return;
    force->damage = force->damage * force->ships / (force->ships + launched);
    force->ships += launched;
    force->ordered -= launched;
    force->launching = force->ordered ? force->launching - design->cost * launched : 0;
    if (!force->ordered)
        event_tell(world, (Event){OF_KIND(ships_launched, .force = id, .ships = force->ships),
                                  .house = force->house});
}

static void maintain(World *world, ForceId id)
{
    const State *state = &world->state;
    Force *force = force_edit(world, id);
    const Content *content = content_for(state, force->house);
    const ShipDesign *design = ship_design_get(content, force->design);
    Purse purse = house_purse(world, force->house);
    Fixed upkeep = force_upkeep(state, id),
          unpaid = upkeep + purse_book(purse, ENTRY_FLEET, -upkeep);
    if (force->ordered)
        launch(world, id, design);
    if (unpaid) {
        force_suffer(world, id, fixed_muldiv(content->war.rot, unpaid, upkeep), 0);
    } else if (force->damage && !force->next.n && force_port(state, force, force->system).n) {
        Fixed mended = MIN(force->damage, content->war.repair);
        Fixed price =
            fixed_mul(fixed_mul(design->cost * force->ships, content->war.repair_price), mended);
        force->damage -=
            price ? fixed_muldiv(mended, -purse_book(purse, ENTRY_FLEET, -price), price) : mended;
    }
    if (force_is_gone(force))
        event_tell(world, (Event){OF_KIND(force_lost, .force = id), .house = force->house});
}

/* Rulesets are copies of one content, so what no patch has touched is the same to the byte. */
static bool is_untouched(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

static bool build_ships_alike(const Content *a, const Content *b)
{
    bool alike = is_untouched(&a->battles, &b->battles, sizeof a->battles) &&
                 is_untouched(&a->war, &b->war, sizeof a->war);
    EACH_DEF(ModuleKindId, id, a, DEF_MODULE_KIND)
        alike &= is_untouched(module_kind_get(a, id), module_kind_get(b, id), sizeof(ModuleKind));
    EACH_DEF(ShipDesignId, id, a, DEF_SHIP_DESIGN)
        alike &= is_untouched(ship_design_get(a, id), ship_design_get(b, id), sizeof(ShipDesign));
    return alike;
}

void forces_follow_rules(World *world, const HouseRulesets *before)
{
    const State *state = &world->state;
    for (HouseId house = {1}; house.n <= before->count; house.n++)
        if (before->items[house.n - 1] != content_for(state, house) &&
            !build_ships_alike(before->items[house.n - 1], content_for(state, house)))
            EACH(id, house_forces(state, house))
                appraise(world, force_edit(world, *id), false);
}

/* An update of the game may have changed what ships are worth, so each is looked over now and then.
 */
void forces_maintain(World *world)
{
    const State *state = &world->state;
    ForceIds forces = state_forces(state);
    EACH_AT_ONCE(i, forces.count, world) {
        Force *force = force_edit(world, forces.items[i]);
        if (force->house.n && (state_game(state)->month + forces.items[i].n) % OVERHAUL_MONTHS == 0)
            appraise(world, force, false);
    }
    bool changed = false;
    EACH(id, forces) {
        Force *force = force_edit(world, *id);
        if (!force->house.n)
            continue;
        if (force->commander.n &&
            !house_commands(state, force->house, character_get(state, force->commander)->house)) {
            force_relieve(world, *id);
            changed = true;
        }
        maintain(world, *id);
        changed |= force_is_gone(force);
    }
    if (changed)
        world_reindex(world);
}

const OrderResolver design_resolver = {.round = ROUND_REPLIES, .resolve = design_resolve};
const OrderResolver plan_resolver = {.round = ROUND_COURT, .resolve = plan_resolve};
const OrderResolver raise_resolver = {.round = ROUND_COURT, .resolve = raise_resolve};
const OrderResolver enlarge_resolver = {.round = ROUND_COURT, .resolve = enlarge_resolve};
const OrderResolver disband_resolver = {.round = ROUND_COURT, .resolve = disband_resolve};
const OrderResolver refit_resolver = {.round = ROUND_COURT, .resolve = refit_resolve};
const OrderResolver command_resolver = {.round = ROUND_COURT, .resolve = command_resolve};
const OrderResolver station_resolver = {.round = ROUND_COURT, .resolve = station_resolve};
const OrderResolver hunt_resolver = {.round = ROUND_COURT, .resolve = hunt_resolve};
