#include "sim/tick.h"

#include "sim/court/family.h"
#include "sim/court/intrigue.h"
#include "sim/court/matter.h"
#include "sim/court/office.h"
#include "sim/court/travel.h"
#include "sim/court/writ.h"
#include "sim/diet/crown.h"
#include "sim/diet/decree.h"
#include "sim/diet/sitting.h"
#include "sim/duchies.h"
#include "sim/event.h"
#include "sim/orders/order.h"
#include "sim/parallel.h"
#include "sim/purse.h"
#include "sim/realm/aim.h"
#include "sim/realm/claim.h"
#include "sim/realm/commerce.h"
#include "sim/realm/dynasty.h"
#include "sim/realm/ending.h"
#include "sim/realm/gale.h"
#include "sim/realm/house.h"
#include "sim/realm/offer.h"
#include "sim/realm/pact.h"
#include "sim/realm/project.h"
#include "sim/realm/promise.h"
#include "sim/realm/research.h"
#include "sim/realm/strife.h"
#include "sim/scenario/incident.h"
#include "sim/war/battle.h"
#include "sim/war/drift.h"
#include "sim/war/force.h"
#include "sim/war/muster.h"
#include "sim/war/pirate.h"
#include "sim/war/sailing.h"
#include "sim/war/siege.h"
#include "sim/worlds/building.h"
#include "sim/worlds/edict.h"
#include "sim/worlds/goods.h"
#include "sim/worlds/hazard.h"
#include "sim/worlds/market.h"
#include "sim/worlds/migration.h"
#include "sim/worlds/nova.h"
#include "sim/worlds/people.h"
#include "sim/worlds/province.h"
#include "sim/worlds/support.h"
#include "sim/worlds/survey.h"
#include "sim/worlds/trade.h"
#include "sim/worlds/treasury.h"
#include "sim/worlds/trouble.h"
#include "sim/worlds/viceroy.h"

static void turn_calendar(World *world)
{
    Game *game = world_game(world);
    game->month++;
    game->turn = 0;
    state_signpost(&world->state);
}

static void take_silence_for_answer(World *world)
{
    matters_lapse(world);
    offers_lapse(world);
    writs_fall_due(world);
    promises_fall_due(world);
    pacts_run_out(world);
}

/* Follows whatever may have settled a world or moved a border. */
static void redraw_realms(World *world)
{
    edicts_review(world);
    provinces_draw(world);
}

static void set_sail(World *world)
{
    forces_muster(world);
    pirates_sail(world);
    forces_sail(world);
}

static void wage_war(World *world)
{
    hosts_strike(world);
    pirates_strike(world);
    strifes_come_to_blows(world);
    sieges_review(world);
}

static void settle_estates(World *world)
{
    decrees_enforce(world);
    inheritances_settle(world);
    duchies_review(world);
    claims_review(world);
    charters_review(world);
}

static const Phase phases[] = {
    {"calendar", turn_calendar},
    {"books", books_open},
    {VERBATIM("waiting battles"), battles_conclude},
    {"migration", people_migrate},
    {"growth", .of_planet = planet_grow},
    {"orders", orders_resolve},
    {"silence", take_silence_for_answer},
    {"oaths", redraw_realms},
    {"gales", gales_blow},
    {"drift", drift_advance},
    {"hazards", hazards_strike},
    {"novas", novas_advance},
    {"travel", travellers_arrive},
    {"edicts", edicts_advance},
    {"projects", projects_advance},
    {"provinces", redraw_realms},
    {"production", .of_planet = planet_produce},
    {"convoys", convoys_sail},
    {"consumption", .of_planet = planet_consume},
    {"markets", markets_review},
    {"treasuries", treasuries_collect},
    {"building", worlds_build},
    {"opinion", .of_planet = planet_judge},
    {"troubles", troubles_break_out},
    {"viceroys", viceroys_govern},
    {"lives", lives_pass},
    {"intrigue", intrigues_unfold},
    {"standing", houses_take_stock},
    {"loyalty", vassals_judge},
    {"fleets", forces_maintain},
    {"sailing", set_sail},
    {"war", wage_war},
    {"estates", settle_estates},
    {"debts", debts_collect},
    {"borders", redraw_realms},
    {"offices", offices_review},
    {"motions", diet_sit},
    {"diet", crown_contest},
    {"endings", endings_judge},
    {"scenario", scenario_unfold},
    {"research", research_advance},
    {"agents", agents_watch_capitals},
    {"aims", aims_review},
    {"matters", matters_arise},
    {VERBATIM("action points"), houses_begin_month},
    {"history", history_record},
};

Phases tick_phases(void)
{
    return (Phases){phases, COUNT_OF(phases)};
}

void phase_run(const Phase *phase, World *world, int threads)
{
    world->threads = threads;
    if (phase->of_world) {
        phase->of_world(world);
        return;
    }
    PlanetIds settled = world_living(world);
    EACH_AT_ONCE(i, settled.count, world)
        phase->of_planet(world, settled.items[i]);
}

void world_tick(World *world, int threads)
{
    EACH(phase, tick_phases())
        phase_run(phase, world, threads);
}
