/* Picks out the events that are most worth telling. */
#pragma once

#include "prose/event.h"

/* How often each kind has happened. What is rare is what is worth telling. */
typedef struct Frequencies {
    int of_kind[EventKind_COUNT];
} Frequencies;

Frequencies event_frequencies(const State *state);

/* Of one or more: the most prominent and, among those, the rarest. */
const Event *event_most_striking(const Snapshot *snapshot, Events events,
                                 const Frequencies *frequencies);

/* What decided the viewer's reign from a month on, oldest first: one from each stretch of it, and
 * seldom two of a kind. */
Events events_turning_points(Teller teller, int since, int most);
