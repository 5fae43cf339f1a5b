/* A game's past, reached by replaying its journal. */
#pragma once

#include "campaign/campaign.h"

typedef struct Timeline Timeline;

/* Bytes for keyframes: enough for one every few months of a standard game. */
enum { TIMELINE_MEMORY = 256 << 20 };

/* Takes a copy: the campaign may then change, or be freed. The timeline starts at the present. As
 * it replays it keeps keyframes, evenly spaced, in about `memory` bytes. NULL if the journal's
 * first state is damaged. */
Timeline *timeline_open(const Campaign *campaign, size_t memory, Error *error);
void timeline_free(Timeline *timeline);

/* The months whose start can be reached. The first is 0 unless the rules have changed since the
 * founding; if they changed within the present month, it is above the last. */
int timeline_first_month(const Timeline *timeline);
int timeline_last_month(const Timeline *timeline);

typedef enum Seek {
    SEEK_ARRIVED,
    SEEK_STOPPED, /* by the progress callback, at the start of a month on the way */
    SEEK_FAILED,  /* `error` says why; the timeline is back at the present */
} Seek;

/* Goes to the start of a month, before any seat's orders. Progress is in months. A seek that was
 * stopped has come at least a month nearer, and the next goes on from there, so a client may stop
 * one whenever a frame is due. */
Seek timeline_seek(Timeline *timeline, int month, Progress progress, Error *error);

/* Goes to the game as it was when the timeline was opened, with the orders given in its last month.
 */
void timeline_seek_present(Timeline *timeline);

/* As campaign_info(), campaign_view() and campaign_view_all(), where the timeline stands. */
CampaignInfo timeline_info(const Timeline *timeline);
const Snapshot *timeline_view(Timeline *timeline, int seat);
const Snapshot *timeline_view_all(Timeline *timeline, int seat);

/* A new campaign that goes on from where the timeline stands, with the journal cut there and no
 * thumbnail. */
Campaign *timeline_fork(const Timeline *timeline);
