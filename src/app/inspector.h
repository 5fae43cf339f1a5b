/* A game's past, opened for looking. */
#pragma once

#include "app/worker.h"
#include "campaign/timeline.h"
#include "screens/desk.h"
#include "screens/exchange.h"

/* A zeroed one is closed. */
typedef struct Inspector {
    Timeline *timeline;
    Inspection asked;
    Inspection shown; /* what the desk was last readied for */
    Desk desk;
    uint64_t revision; /* changes with that */
    const Snapshot *snapshot;

    Worker worker; /* that replays; the timeline and what follows are its own meanwhile */
    int goal;
    bool failed;
    Error failure;
} Inspector;

/* Takes over a timeline that stands at its present, and looks as the seat to move. */
void inspector_open(Inspector *inspector, Timeline *timeline);
void inspector_close(Inspector *inspector);

/* What is seen where the timeline stands. It readies the desk for that. */
const Snapshot *inspector_snapshot(Inspector *inspector);

bool inspector_is_seeking(const Inspector *inspector);

/* Keeps a worker replaying toward the month that is asked for, and waits for it no longer than
 * `patience`. If the journal does not replay, it says why, and asks for the nearest month
 * that is kept instead. */
bool inspector_seek(Inspector *inspector, Uint32 patience, Error *error);

/* Returns when no worker is replaying. The next inspector_seek() goes on from there. */
void inspector_pause(Inspector *inspector);
