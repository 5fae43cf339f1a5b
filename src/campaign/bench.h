/* Timing the month, phase by phase. */
#pragma once

#include "content/library.h"
#include "model/setup.h"

typedef struct Timing {
    const char *name;
    double seconds; /* over all the months */
} Timing;

typedef struct Bench {
    ARRAY(Timing) timings; /* the AI, then each phase of the tick; the caller frees it */
    double founding_seconds;
    int worlds, pops, characters; /* at the end */
} Bench;

/* Founds a game and lets the AI play every House. */
Bench bench_run(const Library *library, const Setup *setup, int months, int threads);
