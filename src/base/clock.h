/* Time, for limits and measurements. No game depends on it. */
#pragma once

/* The processor time that this thread has used, which other programs do not lengthen. */
double clock_thread_seconds(void);

/* Time by the wall, from some fixed moment. */
double clock_wall_seconds(void);
