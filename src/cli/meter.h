/* A line on standard error that shows how far long work has come, if that is a terminal. */
#pragma once

#include "base/progress.h"

/* Start one with its `activity`. */
typedef struct Meter {
    const char *activity; /* translated, such as "Replaying" */
    const char *place;    /* a message of {number} and {total}; it counts months unless set */
    double shown_at;      /* 0 while it has not been drawn */
} Meter;

/* `done` of `total`. It draws at most ten times a second. */
void meter_show(Meter *meter, int done, int total);

/* Shows what is reported, and never stops the work. */
Progress meter_progress(Meter *meter);

void meter_clear(Meter *meter);
