/* A game in progress: seats take turns, orders go in, and snapshots come out. */
#pragma once

#include "base/progress.h"
#include "model/setup.h"
#include "model/snapshot.h"
#include "rules/orders/check.h"

typedef struct Campaign Campaign;

enum { THREAD_LIMIT = 256 };

/* Loads the base game from its folder, then the mods and their dependencies. Each that is chosen is
 * a folder, or the name of an installed mod. */
Library *campaign_open_library(const char *base, Paths chosen, Error *error);

/* Takes over the library. The setup must pass setup_check(). NULL if it was stopped. */
Campaign *campaign_found(Library *library, const Setup *setup, Progress progress);

Campaign *campaign_load(const char *path, const char *base, Error *error);
void campaign_free(Campaign *campaign);

/* The first replaces whatever is there, and the second nothing. To write back the file that a
 * campaign came from, use save_file.h. */
bool campaign_save(const Campaign *campaign, const char *path, Progress progress, Error *error);
bool campaign_save_new(const Campaign *campaign, const char *path, Error *error);

/* Keeps a copy of a picture, for saves from now on to carry; an empty one removes it. False, and
 * nothing changes, if it is larger than THUMBNAIL_SIZE_LIMIT. */
bool campaign_set_thumbnail(Campaign *campaign, Bytes png);

/* How many threads a month may use; 0 for OMP_NUM_THREADS or, without that, one on each core. It
 * never changes the result. */
void campaign_set_threads(Campaign *campaign, int threads);

/* What a seat knows, with 0 for the seat to move; or everything, as that seat's viewer. A snapshot
 * lasts until another is asked for, and may be read while another thread changes the campaign.
 * If ENCODE_SNAPSHOTS_VARIABLE was set when the campaign was made, it has been encoded and decoded.
 */
#define ENCODE_SNAPSHOTS_VARIABLE "FEALTY_ENCODE_SNAPSHOTS"
const Snapshot *campaign_snapshot(Campaign *campaign, int seat);
const Snapshot *campaign_snapshot_all(Campaign *campaign, int seat);

/* These act for the seat to move. */

/* Gives an order, unless it is refused. */
Refusal campaign_order(Campaign *campaign, Order order);

/* Takes back an order of this turn: the nth, from 1, or for 0 the latest. */
enum { LATEST_ORDER = 0 };
bool campaign_undo(Campaign *campaign, int n, Error *error);

/* Passes to the next seat or, after the last, lets the AI decide and ends the month. False once the
 * calendar has run out, at MONTH_LIMIT. */
bool campaign_end_turn(Campaign *campaign);

enum { LONGEST_ADVANCE = 12 };

/* Ends the turn, and consents to let months pass. Once every seat has consented in one month, they
 * pass with no orders until some seat is needed, LONGEST_ADVANCE have, or it is stopped. */
bool campaign_advance(Campaign *campaign, Progress progress);

/* The same as campaign_end_turn(), after the AI has given the seat's orders. */
bool campaign_delegate_turn(Campaign *campaign);

/* Facts about the game as a whole, for those who need no snapshot. */
typedef struct CampaignInfo {
    int format;        /* of the file that it was loaded from, or else the present one */
    uint64_t identity; /* of the campaign */
    int64_t seed;
    int month, seat, seats;
    Ending ending;  /* of the seat to move */
    bool is_sealed; /* by ironman */
    Paths mods;     /* their names, without the base game's */
} CampaignInfo;

CampaignInfo campaign_info(const Campaign *campaign);
uint64_t campaign_hash(const Campaign *campaign);

/* From the start of one month to that of a later one. */
typedef struct MonthRange {
    int from, to;
} MonthRange;

typedef struct Audit {
    int months; /* that replayed as they were played */
    ARRAY(MonthRange)
    lost; /* played under other rules, and no longer replay; the caller frees it */
} Audit;

/* Replays the journal from each keyframe, checks the invariants each month, and compares the result
 * with the next keyframe or the game. False if that fails for what was played under these rules. */
bool campaign_audit(const Campaign *campaign, Progress progress, Audit *audit, Error *error);

/* The same, for a caller that only counts the months that replayed. */
bool campaign_verify(const Campaign *campaign, Progress progress, int *months, Error *error);
