/* Timing the month, phase by phase, a forecast and the save. */
#pragma once

#include "base/progress.h"
#include "content/library.h"
#include "model/setup.h"

typedef struct Timing {
    const char *name;
    double seconds; /* over all the months */
} Timing;

typedef struct Bench {
    ARRAY(Timing) timings; /* the AI, then each phase of the tick; the caller frees it */
    double founding_seconds;
    size_t peak_memory;           /* of the process, in bytes, before any save */
    int worlds, pops, characters; /* at the end */

    /* Of the game at the end. Times are the processor's, and the least of several trials. */
    double saving_seconds, loading_seconds, listing_seconds, copying_seconds;
    double forecast_seconds; /* of a year, for the first order that the seat is advised to give */
    size_t save_size;
} Bench;

typedef struct BenchPlan {
    Setup setup;
    int months, threads;
    const char *base;      /* the base game's folder */
    const char *save_path; /* is written, and left for the caller to remove */
    Progress progress;     /* in months; it cannot stop the work */
} BenchPlan;

/* Founds a game, lets the AI play every House, and then saves and loads it. Takes over the library.
 * False if the save fails. */
bool bench_run(Library *library, const BenchPlan *plan, Bench *bench, Error *error);
