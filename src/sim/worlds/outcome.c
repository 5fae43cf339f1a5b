#include "sim/worlds/outcome.h"

#include "rules/scenario/scenario.h"
#include "rules/worlds/building.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/outcome.h"
#include "sim/court/outcome.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/scenario/outcome.h"
#include "sim/worlds/building.h"
#include "sim/worlds/colony.h"
#include "sim/worlds/expedition.h"
#include "sim/worlds/goods.h"
#include "sim/worlds/hazard.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/people.h"
#include "sim/worlds/province.h"
#include "sim/worlds/support.h"
#include "sim/worlds/survey.h"

static void add_share(Fixed *share, Fixed amount)
{
    *share = CLAMP(*share + amount, 0, FIXED_ONE);
}

static void win_goodwill(World *world, Occasion occasion, Fixed amount)
{
    Colony *colony = world_colony(world, occasion.planet);
    if (amount > 0)
        amount = fixed_mul(amount, occasion.strength);
    if (occasion.by_viceroy)
        add_share(&colony->viceroy_support, amount);
    else
        planet_gain_goodwill(world, occasion.planet, amount, occasion.cause);
}

static void supply(World *world, Occasion occasion, Good good, Fixed months)
{
    Fixed need = planet_need(&world->state, occasion.planet, good, NULL);
    colony_windfall(world_colony(world, occasion.planet), good,
                    fixed_mul(need, fixed_mul(months, occasion.strength)));
}

static void designate(World *world, const Outcome *outcome, Occasion occasion)
{
    Colony *colony = world_colony(world, occasion.planet);
    DesignationId designation =
        outcome->designation.n ? outcome->designation : occasion.designation;
    int was = colony_designation_slot(colony, designation);
    int slot = outcome->change == CHANGE_SECONDARY
                   ? planet_free_secondary(&world->state, occasion.planet)
                   : DESIGNATION_PRIMARY;
    if (!designation.n || (outcome->change == CHANGE_SECONDARY && (was >= 0 || slot < 0)))
        return;
    if (was >= 0)
        colony->designation[was] = (DesignationId){0};
    if (outcome->change != CHANGE_REVOCATION)
        colony->designation[slot] = designation;
}

/* The province keeps it only if it has no young world to share it among. */
static void endow(World *world, const Province *province, HouseId house, Fixed crowns)
{
    const State *state = &world->state;
    Purse purse = province_purse(world, province);
    Fixed share = purse_transfer(house_purse(world, house), purse, ENTRY_SUBSIDY, crowns) /
                  MAX(province_young_worlds(state, house, province->capital), 1);
    EACH(id, house_domain(state, house))
        if (planet_is_young_in(state, *id, province->capital))
            purse_transfer(purse, planet_purse(world, *id), ENTRY_SUBSIDY, share);
}

static void move_crowns(World *world, const Outcome *outcome, Occasion occasion)
{
    const Province *province = planet_province(&world->state, occasion.planet);
    Purse house = house_purse(world, occasion.house), planet = planet_purse(world, occasion.planet);
    if (outcome->change == CHANGE_GRANT)
        purse_transfer(house, planet, ENTRY_SUBSIDY, outcome->amount);
    else if (outcome->change == CHANGE_REQUISITION)
        purse_transfer(planet, house, ENTRY_HANDOVER, fixed_mul(*planet.treasury, outcome->amount));
    else if (province && outcome->change == CHANGE_SUBSIDY)
        purse_transfer(province_purse(world, province), planet, ENTRY_SUBSIDY, outcome->amount);
    else if (province)
        endow(world, province, occasion.house, outcome->amount);
}

/* These are checked again, since the world may have changed hands or rank since the order. */
static void change_standing(World *world, const Outcome *outcome, Occasion occasion)
{
    const State *state = &world->state;
    PlanetId id = occasion.planet;
    if (!house_commands(state, occasion.house, planet_get(state, id)->holder) ||
        outcomes_check(state, (Target){occasion.house, id}, (Outcomes){outcome, 1}).kind)
        return;
    if (outcome->change == CHANGE_PROVINCIAL_CAPITAL)
        province_move_capital(world, id);
    else if (outcome->change == CHANGE_CAPITAL)
        house_edit(world, occasion.house)->capital = id;
    else
        planet_abandon(world, id, occasion.cause);
    world_reindex(world);
}

static void survey(World *world, const Outcome *outcome, Occasion occasion, SystemId system)
{
    Scan scan = (Scan)CLAMP(fixed_round(outcome->amount), SCAN_ATMOSPHERE, SCAN_GEOLOGY);
    if (system.n)
        house_scan(world, occasion.house, system, scan, occasion.cause);
}

/* Those who have only just landed go at once to whatever is built for them. */
static void spread_settlers(World *world, PlanetId id)
{
    int64_t people = planet_get(&world->state, id)->population;
    if (colony_at(&world->state, id)->arrived >= people)
        planet_repopulate(world, id, people, FIXED_ONE);
}

static void change_world(World *world, const Outcome *outcome, Occasion occasion)
{
    const State *state = &world->state;
    PlanetId id = occasion.planet;
    int whole = (int)fixed_round(outcome->amount);
    switch (outcome->change) {
    case CHANGE_GOODWILL:
        win_goodwill(world, occasion, outcome->amount);
        break;
    case CHANGE_FOOD:
        supply(world, occasion, GOOD_FOOD, outcome->amount);
        break;
    case CHANGE_MATERIALS:
        supply(world, occasion, GOOD_BASIC, outcome->amount);
        supply(world, occasion, GOOD_HEAVY, outcome->amount);
        break;
    case CHANGE_INFRASTRUCTURE:
        while (whole > 0 && planet_raise_infrastructure(world, id).n)
            whole--;
        spread_settlers(world, id);
        break;
    case CHANGE_INDUSTRY:
        for (; whole > 0; whole--)
            planet_add_industry(world, id);
        break;
    case CHANGE_STRUCTURE:
        planet_add_structure(world, id, outcome->structure);
        break;
    case CHANGE_TROOPS:
        world_colony(world, id)->troops =
            CLAMP(colony_at(state, id)->troops + outcome->amount, 0, AMOUNT_LIMIT);
        break;
    case CHANGE_VICEROY_LOVE:
        add_share(&world_colony(world, id)->viceroy_support, outcome->amount);
        break;
    case CHANGE_CASUALTIES:
        planet_bury(world, id,
                    fixed_mul(planet_get(&world->state, id)->population,
                              CLAMP(outcome->amount, 0, FIXED_ONE)));
        break;
    case CHANGE_DESIGNATION:
    case CHANGE_SECONDARY:
    case CHANGE_REVOCATION:
        designate(world, outcome, occasion);
        break;
    case CHANGE_SUBSIDY:
    case CHANGE_GRANT:
    case CHANGE_ENDOWMENT:
    case CHANGE_REQUISITION:
        move_crowns(world, outcome, occasion);
        break;
    case CHANGE_PROVINCIAL_CAPITAL:
    case CHANGE_CAPITAL:
    case CHANGE_ABANDONMENT:
        change_standing(world, outcome, occasion);
        break;
    case CHANGE_SCAN:
        survey(world, outcome, occasion, body_get(state, id)->system);
        break;
    case CHANGE_CHART:
        survey(world, outcome, occasion, house_next_to_chart(state, occasion.house, id));
        break;
    case CHANGE_INTEL:
        house_place_agents(world, occasion.house, body_get(state, id)->system, whole);
        break;
    case CHANGE_BIO:
        planet_change_bio(world, id, whole);
        break;
    case CHANGE_COLONY:
        colony_found(world, occasion, outcome->amount);
        break;
    case CHANGE_EXPEDITION:
        expedition_arrive(world, occasion);
        break;
    case CHANGE_DECREE:
        staged_decree(world, outcome, occasion);
        break;
    case CHANGE_REPEAL:
        staged_repeal(world, outcome, occasion);
        break;
    case CHANGE_DIVERSION:
        staged_diversion(world, occasion.house, id);
        break;
    case CHANGE_RAID:
        planet_raid(world, id, occasion.cause);
        break;
    case CHANGE_COMMISSION:
        staged_commission(world, outcome, occasion);
        break;
        CASES(COURT_CHANGES)
        abort();
    }
}

static bool can_change(const State *state, const Outcome *outcome, PlanetId planet)
{
    return planet.n && outcome_is_whole(outcome) &&
           (planet_get(state, planet)->holder.n || !change_traits(outcome->change).needs_people);
}

void outcomes_apply(World *world, Outcomes outcomes, Occasion occasion)
{
    EACH(outcome, outcomes) {
        Occasion own = occasion;
        Parties parties = outcome_parties(&world->state, outcome,
                                          (Parties){own.house, own.planet, own.character});
        own.house = parties.house;
        own.planet = parties.planet;
        own.character = parties.character;
        if (change_is_at_court(outcome->change))
            court_outcome_apply(world, outcome, own);
        else if (can_change(&world->state, outcome, own.planet))
            change_world(world, outcome, own);
    }
}
