/* Events in words, and how much they matter to whoever reads them. */
#pragma once

#include "prose/phrase.h"

Phrase event_phrase(Teller teller, const Event *event);

/* Whether it is good or bad news for the viewer. */
Mood event_mood(const Snapshot *snapshot, const Event *event);

typedef enum Prominence {
    PROMINENCE_MINOR,   /* only in a full chronicle */
    PROMINENCE_ROUTINE, /* in the month's news */
    PROMINENCE_MAJOR,   /* at the head of it, and among a reign's turning points */
} Prominence;

Prominence event_prominence(const Snapshot *snapshot, const Event *event);

typedef SPAN(const Event *) Events;

/* The news with which this month opened, most prominent first, and the bad before the good. */
Events events_of_month(Teller teller);

/* The latest on a planet that are at least so prominent there, whoever holds it, newest first. An
 * edict is told of once. */
Events events_of_planet(Teller teller, PlanetId planet, Prominence least, int most);

/* An event, its cause, the cause of that, and so on, as far as the viewer knows. */
Events event_chain(Teller teller, const Event *event);
/* Whether there is more to tell of it: a cause, or that its cause is hidden. */
bool event_has_cause(const State *state, const Event *event);
/* The event if it is known and has a cause, or else none. */
EventId event_if_explicable(const State *state, EventId id);
/* Once the viewer's game has ended: the latest plots and thefts that it never found, oldest first.
 * Thefts from other Houses are left out. */
Events events_hidden(Teller teller, int most);

const char *stance_name(Stance stance);
Mood stance_mood(Stance stance);
