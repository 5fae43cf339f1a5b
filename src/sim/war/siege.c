#include "sim/war/siege.h"

#include "rules/realm/strife.h"
#include "rules/war/force.h"
#include "rules/war/siege.h"
#include "sim/diet/standing.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/realm/house.h"
#include "sim/war/battle.h"
#include "sim/worlds/hazard.h"

typedef struct Camp {
    ForceList present; /* and fit to fight */
    Fixed strength, coming, mending;
} Camp;

static Camp camp_of(const State *state, const Strife *strife, Duty duty, SystemId system)
{
    Camp camp = {0};
    EACH(id, state_forces(state)) {
        const Force *force = force_get(state, *id);
        if (!force_serves(force, strife, duty) || !force->ships)
            continue;
        Fixed strength = fixed_mul(force_committed(force), force->might);
        if (force->mending) {
            camp.mending += fixed_mul(force->ships * force->levy, force->might);
        } else if (force_lies_at(force, system) && !force->battle.n) {
            ARRAY_PUSH(&camp.present, *id);
            camp.strength += strength;
        } else {
            camp.coming += strength;
        }
    }
    return camp;
}

static void lay_siege(World *world, PlanetId id, HouseId besieger, EventId cause)
{
    Colony *colony = world_colony(world, id);
    if (colony->besieger.n)
        return;
    colony->besieger = besieger;
    colony->blow = event_tell(world, (Event){.kind = EVENT_BLOCKADE,
                                             .audience = AUDIENCE_EVERYONE,
                                             .cause = cause,
                                             .house = besieger,
                                             .other = planet_get(&world->state, id)->holder,
                                             .planet = id});
}

static void lift_siege(World *world, PlanetId id)
{
    world_colony(world, id)->besieger = (HouseId){0};
    EACH(district, planet_districts(&world->state, id))
        district_edit(world, district)->occupied = FLAG_NO;
}

void siege_after_battle(World *world, const Battle *battle)
{
    const State *state = &world->state;
    if (!battle->planet.n || !planet_get(state, battle->planet)->holder.n)
        return;
    if (battle->winner == SIDE_ATTACK)
        lay_siege(world, battle->planet, battle->house[SIDE_ATTACK], battle->news);
    else
        lift_siege(world, battle->planet);
}

/* The greatest region that still holds out, and has not been tried this month. */
static const District *next_target(const State *state, PlanetId id, uint64_t *tried)
{
    DistrictSpan districts = planet_districts(state, id);
    const District *target = NULL;
    EACH(district, districts)
        if (!district->occupied && !(*tried >> (district - districts.items) & 1) &&
            (!target || district->safe_population > target->safe_population))
            target = district;
    if (target)
        *tried |= UINT64_C(1) << (target - districts.items);
    return target;
}

static EventId tell_of_attack(World *world, Event event, PlanetId id)
{
    const Colony *colony = colony_at(&world->state, id);
    event.audience = AUDIENCE_EVERYONE;
    event.cause = colony->blow;
    event.house = colony->besieger;
    event.other = planet_get(&world->state, id)->holder;
    event.planet = id;
    return event_tell(world, event);
}

/* Every sovereign hears of it, and the world does not forget. */
static void bombard(World *world, PlanetId id, const War *war)
{
    const State *state = &world->state;
    HouseId besieger = colony_at(state, id)->besieger;
    uint64_t tried = 0;
    int64_t dead = 0;
    RegionId bombed[REGION_LIMIT];
    int regions = 0, levels = 0;
    for (const District *target;
         regions < war->assaults && (target = next_target(state, id, &tried)); regions++) {
        district_edit(world, target)->ruin =
            fixed_toward(target->ruin, FIXED_ONE, war->bombing_ruin);
        levels += district_ruin(world, target, war->bombing_ruin);
        dead += district_strike(world, target, war->bombing_deaths, true);
        bombed[regions] = target->region;
    }
    EventId news = tell_of_attack(world, EVENT(bombardment, .regions = regions, .dead = dead), id);
    planet_tell_ruin(world, id, levels, news);
    Dice dice = world_dice(world, "bombardment", id.n);
    for (int i = 0; i < regions; i++)
        region_topple(world, id, bombed[i], &dice, news);
    planet_lay_waste(world, id, content_at(state, id)->court.raid_goodwill, news);
    house_offend(world, besieger, OFFENCE_BOMBARDMENT, news);
    const Diplomacy *diplomacy = &content_for(state, besieger)->diplomacy;
    house_gain_fear(world, besieger,
                    fixed_mul_trunc(diplomacy->victory_fear, diplomacy->bombing_fear));
    EACH(sovereign, state_sovereigns(state))
        house_remember(world,
                       (Deed){*sovereign, besieger, DEED_AGGRESSION, .cause = news,
                              .weight = content_for(state, *sovereign)->diplomacy.aggression});
}

/* Each assault wears down the garrison, whether or not it carries the region. */
static EventId invade(World *world, const Strife *strife, PlanetId id, const War *war)
{
    const State *state = &world->state;
    Fixed regiments = siege_marines(state, strife) / war->assaults;
    Dice dice = world_dice(world, "invasion", id.n);
    uint64_t tried = 0;
    int64_t dead = 0;
    int taken = 0;
    for (int assault = 0; assault < war->assaults; assault++) {
        const District *target = next_target(state, id, &tried);
        if (!target)
            break;
        bool carried = dice_chance(&dice, assault_odds(state, target, regiments));
        district_edit(world, target)->occupied = carried ? FLAG_YES : FLAG_NO;
        taken += carried;
        dead += district_strike(world, target, war->assault_deaths, false);
        Colony *colony = world_colony(world, id);
        colony->troops -= MIN(colony->troops, fixed_mul_trunc(regiments, war->garrison_losses));
    }
    return tell_of_attack(world, EVENT(invasion, .regions = taken, .dead = dead), id);
}

static bool yields(World *world, const Strife *strife, PlanetId id, EventId *cause)
{
    const State *state = &world->state;
    const War *war = &content_for(state, colony_at(state, id)->besieger)->war;
    Dice dice = world_dice(world, "surrender", id.n);
    if (colony_at(state, id)->blow.n)
        *cause = colony_at(state, id)->blow;
    if (dice_chance(&dice, surrender_chance(state, id)))
        return true;
    if (strife->siege == SIEGE_BLOCKADE)
        return false;
    if (strife->siege == SIEGE_BOMBARDMENT &&
        !siege_check(&world->state, colony_at(&world->state, id)->besieger, strife->siege))
        bombard(world, id, war);
    *cause = invade(world, strife, id, war);
    return planet_occupation(state, id) >= war->falls_at;
}

static bool is_fought_over(const State *state, SystemId system)
{
    EACH(id, state_forces(state))
        if (force_get(state, *id)->battle.n && SAME(force_get(state, *id)->system, system))
            return true;
    return false;
}

/* Besiegers give up a hopeless war, and wait in the outer system until enough of them are there. So
 * does a relief, which does not hold up the siege meanwhile. */
static Issue contest(World *world, const Strife *strife, const Camp camps[Side_COUNT],
                     EventId *cause)
{
    const State *state = &world->state;
    PlanetId id = strife_objective(state, strife);
    const Camp *attack = &camps[SIDE_ATTACK], *defence = &camps[SIDE_DEFENCE];
    Duty duty = strife_besiegers(strife);
    HouseId besieger = strife_leader(state, strife, duty), before = colony_at(state, id)->besieger;
    const War *war = &content_for(state, besieger)->war;
    Fixed batteries = before.n ? 0 : planet_batteries(state, id, NULL);
    if (!SAME(before, besieger) &&
        strength_odds(attack->strength + attack->coming + attack->mending,
                      defence->strength + defence->coming + defence->mending + batteries) <
            war->hopeless &&
        (attack->mending || !(attack->strength + attack->coming)))
        return ISSUE_HELD;
    if (!attack->strength || (before.n && !SAME(before, besieger)) ||
        (!before.n &&
         attack->strength < fixed_mul(attack->strength + attack->coming, war->gathered) &&
         attack->strength < fixed_mul(defence->strength + batteries, war->overwhelming)))
        return ISSUE_OPEN;

    bool relieves =
        defence->present.count &&
        (!before.n || strength_odds(defence->strength, attack->strength) >= war->hopeless);
    if (relieves || batteries)
        battle_join(
            world,
            (Battle){BATTLE_WAR, .system = body_get(state, id)->system, .planet = id,
                     .cause = strife->war,
                     .house = {besieger, strife_leader(state, strife,
                                                       duty == DUTY_FOR ? DUTY_AGAINST : DUTY_FOR)},
                     .batteries = batteries},
            (ForceList[]){attack->present, defence->present});
    else if (!before.n)
        lay_siege(world, id, besieger, strife->war);
    else if (yields(world, strife, id, cause))
        return ISSUE_TAKEN;
    return ISSUE_OPEN;
}

/* The latest battle for the world, or else the outbreak. */
static EventId turning_point(const State *state, const Strife *strife, PlanetId planet)
{
    for (BattleId id = {state_count(state, TABLE_BATTLE)};
         id.n && battle_get(state, id)->month >= strife->due; id.n--)
        if (SAME(battle_get(state, id)->planet, planet) &&
            battle_get(state, id)->kind == BATTLE_WAR && battle_get(state, id)->news.n)
            return battle_get(state, id)->news;
    return strife->war;
}

Issue siege_press(World *world, const Strife *strife, EventId *cause)
{
    const State *state = &world->state;
    PlanetId id = strife_objective(state, strife);
    *cause = turning_point(state, strife, id);
    if (!id.n)
        return ISSUE_TAKEN;
    SystemId system = body_get(state, id)->system;
    if (is_fought_over(state, system))
        return ISSUE_OPEN;
    if (state_game(state)->month >= strife->due + content_for(state, strife->house)->war.war_months)
        return ISSUE_HELD;

    Duty duty = strife_besiegers(strife);
    Camp camps[Side_COUNT] = {
        camp_of(state, strife, duty, system),
        camp_of(state, strife, duty == DUTY_FOR ? DUTY_AGAINST : DUTY_FOR, system)};
    Issue issue = contest(world, strife, camps, cause);
    EACH_CHOICE(Side, side)
        ARRAY_FREE(&camps[side].present);
    return issue;
}

static bool is_kept_up(const State *state, PlanetId id)
{
    EACH(strife, strife_all(state)) {
        Duty duty = strife_besiegers(strife);
        if (!SAME(strife_objective(state, strife), id) ||
            !SAME(strife_leader(state, strife, duty), colony_at(state, id)->besieger))
            continue;
        EACH(force, state_forces(state))
            if (force_serves(force_get(state, *force), strife, duty) &&
                force_lies_at(force_get(state, *force), body_get(state, id)->system))
                return true;
    }
    return false;
}

void sieges_review(World *world)
{
    const State *state = &world->state;
    EACH_ID(ColonyId, colony, state_ids(state, TABLE_COLONY))
        if (colony_get(state, colony)->besieger.n &&
            !is_kept_up(state, colony_get(state, colony)->planet))
            lift_siege(world, colony_get(state, colony)->planet);
    EACH(district, district_all(state))
        if (district->ruin)
            district_edit(world, district)->ruin = MAX(
                district->ruin -
                    content_at(state, region_get(state, district->region)->planet)->war.rebuilding,
                0);
}

static void besiege_resolve(World *world, const Order *order)
{
    EACH(strife, strife_all(&world->state))
        if (house_besieges(&world->state, order->house, strife))
            strife_edit(world, strife)->siege = order->besiege.siege;
}

const OrderResolver besiege_resolver = {.round = ROUND_COURT, .resolve = besiege_resolve};
