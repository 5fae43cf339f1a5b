/* How often the window is drawn. */
#pragma once

#include "app/client.h"

#include <SDL.h>

/* Milliseconds. */
enum { SHORTEST_FRAME = 16, AMBIENT_FRAME = 33, UNFOCUSED_FRAME = 250 };

/* Whether a window with these flags is worth drawing. */
bool pacing_is_seen(Uint32 flags);

typedef struct Pause {
    int sleep;    /* milliseconds, whatever happens, since vsync may claim to throttle and not */
    int patience; /* and so many more unless an event comes; -1 for ever */
} Pause;

/* What follows a frame that took so many milliseconds. The end of a busy client's work is noticed
 * even while it is unseen, for that may be the last save before it quits. */
Pause pacing_pause(Uint32 flags, Movement movement, bool is_busy, int spent);
