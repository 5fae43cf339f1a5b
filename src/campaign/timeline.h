/* A game's past, reached through its keyframes and by replaying its journal. */
#pragma once

#include "campaign/campaign.h"

typedef struct Timeline Timeline;

/* Bytes for the months of a replay: enough for every month of a year in all but huge games. */
enum { TIMELINE_MEMORY = 256 << 20 };

/* Takes a copy: the campaign may then change, or be freed. The timeline starts at the present. As
 * it replays it keeps some months, evenly spaced, in about `memory` bytes. NULL if the keyframes
 * cannot be of this game. */
Timeline *timeline_open(const Campaign *campaign, size_t memory, Error *error);
void timeline_free(Timeline *timeline);

/* No month outside these can be reached. The first is 0 unless a save of format 1 had lost its
 * beginning; if it did so within the present month, the first is above the last. */
int timeline_first_month(const Timeline *timeline);
int timeline_last_month(const Timeline *timeline);

typedef enum Seek {
    SEEK_ARRIVED,
    SEEK_STOPPED, /* by the progress callback, where it stood or at the start of a month on the way
                   */
    SEEK_FAILED,  /* `error` says why, and names the nearest month */
} Seek;

/* Goes to the start of a month, before any seat's orders. A month that has no keyframe is replayed,
 * and is shown only if that replay goes on to arrive at the next keyframe, or at the present.
 *
 * Progress is in months. A seek that was stopped has done at least a month of its work, and the
 * next goes on from there, so a client may stop one whenever a frame is due. */
Seek timeline_seek(Timeline *timeline, int month, Progress progress, Error *error);

enum { NO_MONTH = -1 };

/* Of the months that need no replay, and lie on this one's side of where the timeline stands, the
 * nearest to it; or NO_MONTH. It is what to offer when a seek fails. */
int timeline_nearest_month(const Timeline *timeline, int month);

/* Goes to the game as it was when the timeline was opened, with the orders given in its last month.
 */
void timeline_seek_present(Timeline *timeline);

/* As campaign_info(), campaign_snapshot() and campaign_snapshot_all(), where the timeline stands.
 */
CampaignInfo timeline_info(const Timeline *timeline);
const Snapshot *timeline_snapshot(Timeline *timeline, int seat);
const Snapshot *timeline_snapshot_all(Timeline *timeline, int seat);

/* A new campaign that goes on from where the timeline stands, with the journal cut there and no
 * thumbnail. */
Campaign *timeline_fork(const Timeline *timeline);
