/* How long work tells of its progress, and is stopped. */
#pragma once

#include <stdbool.h>

/* `report` is called after each step but the last, and stops the work by returning false. */
typedef struct Progress {
    bool (*report)(void *context, int done, int total);
    void *context;
} Progress;

#define UNWATCHED ((Progress){0})

/* Whether to go on. */
static inline bool progress_report(Progress progress, int done, int total)
{
    return !progress.report || done >= total || progress.report(progress.context, done, total);
}

/* One stretch of some work, from and to so many per cent of the whole. */
typedef struct Stretch {
    Progress whole;
    int from, to;
} Stretch;

/* For the part that does that stretch, and counts its own steps. It borrows `stretch`. */
Progress progress_within(Stretch *stretch);
