#include "sim/tick.h"

#include "sim/event.h"
#include "sim/order.h"
#include "sim/realm/character.h"
#include "sim/realm/diet.h"
#include "sim/realm/gale.h"
#include "sim/realm/house.h"
#include "sim/realm/project.h"
#include "sim/realm/revolt.h"
#include "sim/worlds/building.h"
#include "sim/worlds/economy.h"
#include "sim/worlds/edict.h"
#include "sim/worlds/people.h"
#include "sim/worlds/trouble.h"

/* With fewer worlds than this, waking a thread costs more than it saves. */
enum { WORLDS_WORTH_THREADS = 150 };

static void turn_calendar(World *world)
{
    Game *game = world_game(world);
    game->month++;
    game->turn = 0;
}

static const Phase phases[] = {
    {"calendar", turn_calendar},
    {"orders", orders_resolve},
    {"gales", gales_blow},
    {"travel", travellers_arrive},
    {"edicts", edicts_advance},
    {"projects", projects_advance},
    {"production", .of_planet = planet_produce},
    {"convoys", convoys_sail},
    {"consumption", .of_planet = planet_consume},
    {"building", worlds_build},
    {"migration", people_migrate},
    {"growth", .of_planet = planet_grow},
    {"opinion", .of_planet = planet_judge},
    {"troubles", troubles_break_out},
    {"treasuries", treasuries_collect},
    {"lives", lives_pass},
    {"standing", houses_take_stock},
    {"loyalty", vassals_judge},
    {"revolts", revolts_break_out},
    {"diet", diet_meet},
    {"endings", endings_judge},
    {"action points", houses_gain_points},
    {"history", history_record},
};

Phases tick_phases(void)
{
    return (Phases){phases, COUNT_OF(phases)};
}

void phase_run(const Phase *phase, World *world, int threads)
{
    if (phase->of_world) {
        phase->of_world(world);
        return;
    }
    PlanetIds settled = state_settled(&world->state);
#pragma omp parallel for num_threads(threads) if (settled.count >= WORLDS_WORTH_THREADS)
    for (int i = 0; i < settled.count; i++)
        phase->of_planet(world, settled.items[i]);
}

void world_tick(World *world, int threads)
{
    EACH(phase, tick_phases())
        phase_run(phase, world, threads);
}
