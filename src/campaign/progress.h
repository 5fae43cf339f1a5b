/* How long work tells of its progress, and is stopped. */
#pragma once

#include <stdbool.h>

/* `report` is called after each step but the last, and stops the work by returning false. A zeroed
 * one reports to nobody. */
typedef struct Progress {
    bool (*report)(void *context, int done, int total);
    void *context;
} Progress;

/* Whether to go on. */
static inline bool progress_report(Progress progress, int done, int total)
{
    return !progress.report || done >= total || progress.report(progress.context, done, total);
}
