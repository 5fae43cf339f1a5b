#include "sim/found.h"

#include "cosmos/galaxy.h"
#include "rules/court/character.h"
#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "sim/chart.h"
#include "sim/court/character.h"
#include "sim/court/family.h"
#include "sim/court/office.h"
#include "sim/diet/crown.h"
#include "sim/event.h"
#include "sim/first_houses.h"
#include "sim/inheritance.h"
#include "sim/lodes.h"
#include "sim/realm/aim.h"
#include "sim/realm/commerce.h"
#include "sim/realm/house.h"
#include "sim/realm/research.h"
#include "sim/scenario/incident.h"
#include "sim/war/drift.h"
#include "sim/war/force.h"
#include "sim/war/pirate.h"
#include "sim/worlds/support.h"
#include "sim/worlds/survey.h"

static const HouseId throne = {1};

/* Some of a liege's worlds beyond its capital are governed by a vassal's kin. */
static void share_out_worlds(World *world, HouseId liege)
{
    const State *state = &world->state;
    HouseIds vassals = house_vassals(state, liege);
    int every = state->content->founding.vassal_viceroy_every, granted = 0, turn = 0;
    EACH(planet, house_holdings(state, liege)) {
        if (SAME(*planet, house_get(state, liege)->capital) || turn++ % every ||
            granted == vassals.count)
            continue;
        CharacterIds members = house_members(state, vassals.items[granted++]);
        planet_edit(world, *planet)->viceroy = members.items[members.count - 1];
    }
}

static void grant_offices(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        share_out_worlds(world, id);
    world_reindex(world);
    offices_review(world);
    families_found(world);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        house_presume_heir(world, id);
    /* These appointments and weddings are from before the reign, and its chronicle. */
    world->state.tables[TABLE_EVENT].count = world_game(world)->events_told = 0;
}

/* A sovereign knows its realm's systems, and everyone the systems next to their capital. */
static void share_charts(World *world)
{
    const State *state = &world->state;
    EACH(sovereign, state_sovereigns(state))
        EACH(planet, house_domain(state, *sovereign))
            house_learn(world, *sovereign, body_get(state, *planet)->system, SCAN_ATMOSPHERE);
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        PlanetId capital = house_get(state, house)->capital;
        if (!capital.n)
            continue;
        house_learn(world, house, body_get(state, capital)->system, SCAN_GEOLOGY);
        EACH(lane, system_lanes(state, body_get(state, capital)->system))
            house_learn(world, house, lane->end, SCAN_ATMOSPHERE);
    }
}

static void endow_by_tradition(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        const Tradition *tradition = tradition_get(state->content, house->tradition);
        house->treasury = MIN(house->treasury + tradition->crowns, TREASURY_LIMIT);
        house_gain_science(world, id, tradition->science);
        if (house->capital.n)
            world_colony(world, house->capital)->troops += tradition->regiments;
    }
}

static void endow_by_difficulty(World *world)
{
    const State *state = &world->state;
    const Founding *figures = &state->content->founding;
    Difficulty difficulty = state_game(state)->difficulty;
    Fixed factor = FIXED_ONE + figures->head_start[difficulty];
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        if (!house->seat)
            continue;
        house->treasury = MIN(fixed_mul(house->treasury, factor), TREASURY_LIMIT);
        EACH(member, house_forces(state, id)) {
            Force *force = force_edit(world, *member);
            force->ships = (int32_t)CLAMP(fixed_mul(force->ships, factor), 1, FORCE_SHIP_LIMIT);
        }
        EACH(planet, house_domain(state, id)) {
            Colony *colony = world_colony(world, *planet);
            colony->goodwill =
                CLAMP(colony->goodwill + figures->welcome[difficulty], -FIXED_ONE, FIXED_ONE);
        }
    }
}

/* Opinions begin where they are heading, so that the first month brings no lurch. */
static void settle_down(World *world)
{
    const State *state = &world->state;
    for (int round = 0; round < 2; round++) {
        EACH(id, state_settled(state)) {
            planet_form_opinions(world, *id, FIXED_ONE);
            planet_edit(world, *id)->support_mean = planet_get(state, *id)->support;
        }
        houses_take_stock(world);
    }
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        house->support_change = 0;
        if (house->liege.n) {
            house_remember(world, (Deed){id, house->liege, DEED_FRESH_OATH,
                                         .weight = content_for(state, id)->court.fresh_oath});
            house->loyalty = house->loyalty_mean = house_loyalty_target(state, id, NULL);
        }
        for (int step = 1; house->liege.n && step < Stance_COUNT; step++)
            house->stance = house_next_stance(state, id);
    }
    diet_count(world);
    aims_review(world);
    houses_begin_month(world);
}

/* What makes a going realm of the Houses and their worlds, in order. */
static void (*const furnishings[])(World *world) = {
    grant_offices,      share_charts,        drift_advance,         forces_found,
    havens_found,       lodes_lay,           worlds_inherit,        rights_found,
    endow_by_tradition, endow_by_difficulty, agents_watch_capitals, settle_down,
};

static bool found_realm(World *world, const Setup *setup, PlanetId home, Progress progress)
{
    world_reindex(world);
    houses_found(world, setup, home);

    for (int i = 0; i < COUNT_OF(furnishings); i++) {
        if (!progress_report(progress, i + 1, COUNT_OF(furnishings) + 1))
            return false;
        furnishings[i](world);
    }
    event_tell(world, (Event){.kind = EVENT_ACCESSION,
                              .audience = AUDIENCE_EVERYONE,
                              .house = throne,
                              .planet = home,
                              .character = house_get(&world->state, throne)->head});
    scenario_open(world);
    history_record(world);
    return true;
}

World *world_found(const Library *library, const Setup *setup, Progress progress)
{
    World *world = world_new(library);
    game_add(world, (Game){.seed = setup->seed,
                           .sky_seed = cosmos_sky_seed(setup->seed),
                           .length = setup->length,
                           .seats = setup->seats,
                           .difficulty = setup->difficulty,
                           .ironman = setup->ironman ? FLAG_YES : FLAG_NO});
    Stretch charting = {progress, 0, 55}, peopling = {progress, 55, 100};
    SectorAt place = setup->placed ? setup->place : place_default(world->state.content);
    PlanetId home = world_chart(world, setup->systems, place, progress_within(&charting));
    if (home.n && found_realm(world, setup, home, progress_within(&peopling)))
        return world;
    world_free(world);
    return NULL;
}
