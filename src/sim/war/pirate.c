#include "sim/war/pirate.h"

#include "base/memory.h"
#include "rules/war/drift.h"
#include "rules/war/force.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/hazard.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/war/battle.h"
#include "sim/war/force.h"
#include "sim/war/sailing.h"
#include "sim/worlds/convoy.h"
#include "sim/worlds/hazard.h"

ForceId pirates_gather(World *world, SystemId system, int ships)
{
    const Piracy *piracy = &world->state.content->piracy;
    ForceId id = force_found(world, (HouseId){0}, (ShipDesignId){MAX(piracy->design.n, 1)}, system);
    Force *band = force_edit(world, id);
    band->name = name_from(piracy->names.items[id.n % piracy->names.count]);
    band->ships = CLAMP(ships, 1, FORCE_SHIP_LIMIT);
    return id;
}

static bool is_settled(const State *state, SystemId system)
{
    EACH_ID(PlanetId, id, system_planets(state, system))
        if (planet_get(state, id)->holder.n)
            return true;
    return false;
}

static ForceId band_of_haven(const State *state, SystemId system)
{
    EACH(id, house_forces(state, (HouseId){0}))
        if (force_get(state, *id)->mission == MISSION_PROWL &&
            SAME(force_get(state, *id)->station, system))
            return *id;
    return (ForceId){0};
}

/* A few lanes from some world, in a system where nobody lives. It may find no such place. */
static void try_new_haven(World *world, Dice *dice)
{
    const State *state = &world->state;
    PlanetIds settled = state_settled(state);
    SystemId system = body_get(state, settled.items[dice_index(dice, settled.count)])->system;
    for (int step = 0;
         step < state->content->piracy.haven_lanes && system_lanes(state, system).count; step++) {
        LaneSpan lanes = system_lanes(state, system);
        system = lanes.items[dice_index(dice, lanes.count)].end;
    }
    if (is_settled(state, system) || band_of_haven(state, system).n)
        return;
    pirates_gather(world, system, state->content->piracy.band);
    world_reindex(world);
}

static int havens_lacking(const State *state)
{
    int most = (int)fixed_mul(state_count(state, TABLE_SYSTEM), state->content->piracy.havens);
    return state_settled(state).count ? most - house_forces(state, (HouseId){0}).count : 0;
}

void havens_found(World *world)
{
    Dice dice = world_dice(world, "first havens", 0);
    for (int tries = havens_lacking(&world->state); tries > 0; tries--)
        try_new_haven(world, &dice);
}

void haven_reveal(World *world, SystemId system, HouseId finder, EventId cause)
{
    ForceId band = band_of_haven(&world->state, system);
    if (!band.n || sea_get(&world->state, system)->haven)
        return;
    sea_edit(world, system)->haven = FLAG_YES;
    event_tell(world, (Event){OF_KIND(haven_found, .system = system, .force = band),
                              .audience = AUDIENCE_LIEGES, .cause = cause, .house = finder});
}

/* By system: the strength of the Houses' Forces that lie there, fit to fight. The caller frees it.
 */
static Fixed *guards_by_system(const State *state)
{
    Fixed *guards = NEW(Fixed, state_count(state, TABLE_SYSTEM) + 1);
    EACH(id, state_forces(state)) {
        const Force *force = force_get(state, *id);
        if (force->house.n && !force->next.n && !force->mending)
            guards[force->system.n] += force_strength(force);
    }
    return guards;
}

/* Any world in range that is not well guarded, by the convoys that are on their way to it. */
static SystemId choose_prey(const State *state, const Force *band, const Fixed *guards, Dice *dice)
{
    const Piracy *piracy = &state->content->piracy;
    Fixed range = piracy->range;
    SystemId prey = {0};
    int64_t seen = 0;
    EACH(id, state_settled(state)) {
        SystemId system = body_get(state, *id)->system;
        if (system_distance_squared(state, band->station, system) > fixed_mul(range, range) ||
            fixed_mul_trunc(guards[system.n], piracy->caution) > force_strength(band) ||
            sea_is_stormy(state, system))
            continue;
        int64_t weight = 1 + piracy->convoy_lure * (int64_t)planet_convoys_due(state, *id).count;
        seen += weight;
        if (dice_between(dice, 1, seen) <= weight)
            prey = system;
    }
    return prey;
}

/* At its haven it mends, and spends a share of its hoard on another ship. */
static void lie_up(World *world, Force *band)
{
    const Content *content = world->state.content;
    Fixed cost = ship_design_get(content, band->design)->cost;
    band->damage = MAX(band->damage - content->war.repair, 0);
    band->mending = band->damage ? band->mending : FLAG_NO;
    if (band->treasure >= fixed_mul(cost, content->piracy.hoard) &&
        band->ships < content->piracy.largest_band) {
        band->treasure -= cost;
        band->ships++;
    }
}

static void prowl(World *world, ForceId id, const Fixed *guards)
{
    const State *state = &world->state;
    Force *band = force_edit(world, id);
    const Piracy *piracy = &state->content->piracy;
    Dice dice = world_dice(world, "pirates' prey", id.n);
    if (force_lies_at(band, band->station)) {
        lie_up(world, band);
        bool may_sail = !band->mending && state_game(state)->month >= piracy->quiet_months;
        if (!band->quarry.n && may_sail && dice_chance(&dice, piracy->restlessness))
            band->quarry = choose_prey(state, band, guards, &dice);
    }
    if (band->mending || MAX(guards[band->quarry.n], guards[band->system.n]) > force_strength(band))
        band->quarry = (SystemId){0};
    SystemId haven = band->station;
    force_sail(world, id, band->quarry.n ? band->quarry : haven);
    if (force_is_gone(band))
        sea_edit(world, haven)->haven = FLAG_NO;
}

void pirates_sail(World *world)
{
    const State *state = &world->state;
    Fixed *guards = guards_by_system(state);
    bool lost = false;
    EACH(id, house_forces(state, (HouseId){0})) {
        if (force_get(state, *id)->mission == MISSION_PROWL)
            prowl(world, *id, guards);
        lost |= force_is_gone(force_get(state, *id));
    }
    free(guards);
    if (lost)
        world_reindex(world);

    Dice dice = world_dice(world, "new havens", 0);
    for (int lacking = havens_lacking(state); lacking > 0; lacking--)
        if (dice_chance(&dice, state->content->piracy.founding))
            try_new_haven(world, &dice);
}

static void rob(World *world, ForceId id, PlanetId planet, Dice *dice)
{
    const State *state = &world->state;
    const Piracy *piracy = &state->content->piracy;
    Force *band = force_edit(world, id);
    HouseId holder = planet_get(state, planet)->holder;
    Fixed ransom = fixed_mul(colony_at(state, planet)->treasury,
                             fixed_mul_trunc(piracy->seizure, piracy->ransom));
    Fixed takings = planet_lose_convoys(world, planet, piracy->seizure) -
                    purse_book(planet_purse(world, planet), ENTRY_PLUNDER, -ransom);
    bool sacks =
        planet_batteries(state, planet, NULL) < force_strength(band) &&
        dice_chance(dice, fixed_mul(piracy->sack, FIXED_ONE - planet_defence(state, planet, NULL)));
    if (!takings && !sacks)
        return;
    EventId news = event_tell(
        world, (Event){OF_KIND(piracy, .force = id, .crowns = MIN(takings, AMOUNT_LIMIT)),
                       .audience = AUDIENCE_LIEGES, .house = holder, .planet = planet});
    world_colony(world, planet)->blow = news;
    takings += sacks ? planet_raid(world, planet, news) : 0;
    band->treasure = MIN(band->treasure + takings, TREASURY_LIMIT);
    if (dice_chance(dice, piracy->traced))
        haven_reveal(world, band->station, holder, news);
}

/* Those that lie there and are fit, with the strongest one's House. */
static ForceList defenders_at(const State *state, SystemId system, HouseId *leader, bool *hunting)
{
    ForceList list = {0};
    Fixed strongest = -1;
    EACH(id, state_forces(state)) {
        const Force *force = force_get(state, *id);
        if (!force->house.n || !force->ships || force->mending || force->battle.n ||
            !force_lies_at(force, system) || force->duty == DUTY_FOR || force->duty == DUTY_AGAINST)
            continue;
        ARRAY_PUSH(&list, *id);
        *hunting |= force->mission == MISSION_HUNT;
        if (force_strength(force) > strongest) {
            strongest = force_strength(force);
            *leader = force->house;
        }
    }
    return list;
}

/* A band slips past guards, but not hunters, unless clouds hide it; and it stands at its haven. */
static void strike(World *world, ForceId id)
{
    const State *state = &world->state;
    Force *band = force_edit(world, id);
    SystemId system = band->system;
    Dice dice = world_dice(world, "pirates strike", id.n);
    HouseId leader = {0};
    bool hunting = false, arrived = SAME(system, band->quarry);
    ForceList defenders = defenders_at(state, system, &leader, &hunting);
    band->quarry.n = arrived ? 0 : band->quarry.n;
    if (defenders.count &&
        (arrived || SAME(system, band->station) || (hunting && !sea_is_clouded(state, system)))) {
        haven_reveal(world, system, leader, (EventId){0});
        battle_join(world, (Battle){BATTLE_PIRATES, .system = system, .house = {{0}, leader}},
                    (ForceList[]){{&id, 1}, defenders});
    } else if (arrived) {
        EACH_ID(PlanetId, planet, system_planets(state, system))
            if (planet_get(state, planet)->holder.n)
                rob(world, id, planet, &dice);
    }
    ARRAY_FREE(&defenders);
}

void pirates_strike(World *world)
{
    const State *state = &world->state;
    EACH_ID(ForceId, id, state_ids(state, TABLE_FORCE)) {
        const Force *band = force_get(state, id);
        if (band->mission == MISSION_PROWL && band->ships && !band->next.n && !band->battle.n)
            strike(world, id);
    }
}

/* A band that is beaten at its haven, or sunk anywhere, is at an end, and so is its hoard. */
void pirates_after_battle(World *world, const Battle *battle, ForceId id)
{
    Force *band = force_edit(world, id);
    if (band->ships && (battle->winner == SIDE_ATTACK || !SAME(battle->system, band->station)))
        return;
    HouseId winner = battle->house[SIDE_DEFENCE];
    Fixed treasure = purse_book(house_purse(world, winner), ENTRY_PLUNDER, band->treasure);
    event_tell(
        world,
        (Event){OF_KIND(haven_burnt, .system = band->station, .force = id, .crowns = treasure),
                .audience = AUDIENCE_EVERYONE, .cause = battle->news, .house = winner});
    sea_edit(world, band->station)->haven = FLAG_NO;
    band->treasure = 0;
    force_dissolve(world, id);
    world_reindex(world);
}
