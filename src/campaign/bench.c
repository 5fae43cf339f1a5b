#include "campaign/bench.h"

#include "ai/council.h"
#include "base/clock.h"
#include "campaign/forecast.h"
#include "campaign/internal.h"
#include "save/summary.h"
#include "sim/tick.h"

#include <math.h>
#include <omp.h>
#include <sys/resource.h>
#include <sys/stat.h>

enum { TRIALS = 9 };

/* Seconds since `*mark`, which moves to now. */
static double lap(double *mark)
{
    double before = *mark;
    *mark = omp_get_wtime();
    return *mark - before;
}

static void time_months(Campaign *campaign, const BenchPlan *plan, Bench *bench)
{
    World *world = campaign->save.world;
    Council *council = &campaign->council;
    ARRAY_PUSH(&bench->timings, (Timing){VERBATIM("snapshots and AI")});
    EACH(phase, tick_phases())
        ARRAY_PUSH(&bench->timings, (Timing){phase->name});

    for (int month = 0; month < plan->months; month++) {
        progress_report(plan->progress, month, plan->months);
        journal_record(&campaign->save.journal, month, turn_house(world), JOURNAL_AI_TURN);
        Timing *timing = bench->timings.items;
        double mark = omp_get_wtime();
        turn_play_others(world, council, turn_house(world));
        timing++->seconds += lap(&mark);
        EACH(phase, tick_phases()) {
            phase_run(phase, world, turn_threads(council));
            timing++->seconds += lap(&mark);
        }
    }
}

static void take_census(const State *state, Bench *bench)
{
    bench->worlds = state_settled(state).count;
    bench->pops = pop_all(state).count;
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE))
        bench->characters += house_members(state, house).count;
}

/* Keeps the processor time since `*mark` if it is the least so far. The mark moves to now. */
static void keep_least(double *least, double *mark)
{
    double before = *mark;
    *mark = clock_thread_seconds();
    *least = MIN(*least, *mark - before);
}

static bool time_save_once(const Campaign *campaign, const BenchPlan *plan, Bench *bench,
                           Error *error)
{
    Arena arena = {0};
    SaveSummary summary;
    double mark = clock_thread_seconds();
    Save copy = save_copy(&campaign->save);
    keep_least(&bench->copying_seconds, &mark);
    bool sound = save_write(&copy, plan->save_path, FILE_ANY, UNWATCHED, NULL, error) == WRITE_DONE;
    keep_least(&bench->saving_seconds, &mark);
    Campaign *loaded = sound ? campaign_load(plan->save_path, plan->base, error) : NULL;
    keep_least(&bench->loading_seconds, &mark);
    sound = loaded && save_summarise(&arena, &summary, plan->save_path, error);
    keep_least(&bench->listing_seconds, &mark);

    campaign_free(loaded);
    save_free(&copy);
    arena_free(&arena);
    return sound;
}

static bool time_save(const Campaign *campaign, const BenchPlan *plan, Bench *bench, Error *error)
{
    bench->copying_seconds = bench->saving_seconds = INFINITY;
    bench->loading_seconds = bench->listing_seconds = INFINITY;
    for (int trial = 0; trial < TRIALS; trial++)
        if (!time_save_once(campaign, plan, bench, error))
            return false;
    struct stat status;
    bench->save_size = stat(plan->save_path, &status) == 0 ? (size_t)status.st_size : 0;
    return true;
}

static void time_forecast(Campaign *campaign, Bench *bench)
{
    const int months = 12;
    const Snapshot *snapshot = campaign_snapshot(campaign, 0);
    Consultation counsel = council_consult(snapshot);
    bench->forecast_seconds = counsel.count ? INFINITY : 0;
    for (int trial = 0; counsel.count && trial < TRIALS; trial++) {
        Forecast forecast;
        double mark = clock_thread_seconds();
        forecast_make(&forecast, snapshot, counsel.items[0].order, months, UNWATCHED);
        keep_least(&bench->forecast_seconds, &mark);
    }
}

static size_t peak_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (size_t)usage.ru_maxrss << 10;
}

bool bench_run(Library *library, const BenchPlan *plan, Bench *bench, Error *error)
{
    double mark = omp_get_wtime();
    Campaign *campaign = campaign_found(library, &plan->setup, UNWATCHED);
    *bench = (Bench){.founding_seconds = lap(&mark)};
    campaign_set_threads(campaign, plan->threads);
    time_months(campaign, plan, bench);
    take_census(&campaign->save.world->state, bench);
    bench->peak_memory = peak_memory();
    time_forecast(campaign, bench);
    bool sound = time_save(campaign, plan, bench, error);
    campaign_free(campaign);
    return sound;
}
