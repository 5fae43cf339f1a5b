/* A game's past, opened for looking. */
#pragma once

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
} Inspector;

/* At the present, as the seat to move. The campaign may then be freed. */
bool inspector_open(Inspector *inspector, Campaign *campaign, Error *error);
void inspector_close(Inspector *inspector);

/* What is seen where the timeline stands. It readies the desk for that. */
const Snapshot *inspector_view(Inspector *inspector);

bool inspector_is_seeking(const Inspector *inspector);

/* Replays toward the month that is asked for, for about as long as a frame lasts. If the journal
 * does not replay, it goes back to the present and says why. */
bool inspector_seek(Inspector *inspector, Error *error);

/* A new game from where it stands, saved in the folder under a title that no other has. */
Campaign *inspector_fork(Inspector *inspector, const char *folder, Name *title, Error *error);
