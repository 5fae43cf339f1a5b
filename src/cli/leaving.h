/* Being told to leave: by Ctrl-C, by a terminal that closes, or by a system that shuts down. */
#pragma once

#include <stdbool.h>

/* From now on those signals end no work, and are noticed only by the two below. Nor does an
 * output that nobody reads any more end the program. Call it before any thread starts. */
void leaving_defer(void);

/* Whether one of the signals has come while the program was at work. */
bool leaving_is_asked(void);

/* Waits until standard input can be read. False if one of the signals comes first. */
bool leaving_await_input(void);
