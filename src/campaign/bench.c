#include "campaign/bench.h"

#include "campaign/turn.h"
#include "sim/found.h"
#include "sim/tick.h"

#include <omp.h>

/* Seconds since `*mark`, which moves to now. */
static double lap(double *mark)
{
    double before = *mark;
    *mark = omp_get_wtime();
    return *mark - before;
}

Bench bench_run(const Library *library, const Setup *setup, int months, int threads)
{
    double mark = omp_get_wtime();
    World *world = world_found(library, setup);
    Bench bench = {.founding_seconds = lap(&mark)};
    ARRAY_PUSH(&bench.timings, (Timing){"snapshots and AI"});
    EACH(phase, tick_phases())
        ARRAY_PUSH(&bench.timings, (Timing){phase->name});

    Council council = {.threads = threads};
    for (int month = 0; month < months; month++) {
        Timing *timing = bench.timings.items;
        turn_delegate(world, &council);
        turn_play_others(world, &council);
        timing++->seconds += lap(&mark);
        EACH(phase, tick_phases()) {
            phase_run(phase, world, turn_threads(&council));
            timing++->seconds += lap(&mark);
        }
    }

    bench.worlds = state_settled(&world->state).count;
    bench.pops = pop_all(&world->state).count;
    EACH_ID(HouseId, house, state_ids(&world->state, TABLE_HOUSE))
        bench.characters += house_members(&world->state, house).count;
    council_free(&council);
    world_free(world);
    return bench;
}
