#include "app/inspector.h"

#include "rules/realm/seat.h"

/* For which the worker replays, before the screen is brought up to date. */
enum { STINT_MILLISECONDS = 60 };

void inspector_open(Inspector *inspector, Timeline *timeline)
{
    CampaignInfo info = timeline_info(timeline);
    inspector_close(inspector);
    inspector->timeline = timeline;
    inspector->asked = (Inspection){
        info.month, info.seat, .first_month = MIN(timeline_first_month(timeline), info.month),
        .last_month = info.month, .sealed = game_is_sealed(&timeline_snapshot(timeline, 0)->state)};
}

void inspector_pause(Inspector *inspector)
{
    worker_await(&inspector->worker, WORKER_FOR_EVER);
}

void inspector_close(Inspector *inspector)
{
    inspector_pause(inspector);
    desk_free(&inspector->desk);
    timeline_free(inspector->timeline);
    *inspector = (Inspector){.revision = inspector->revision};
}

const Snapshot *inspector_snapshot(Inspector *inspector)
{
    if (worker_is_under_way(&inspector->worker))
        return inspector->snapshot;
    Inspection now = inspector->asked, *shown = &inspector->shown;
    now.month = timeline_info(inspector->timeline).month;
    const Snapshot *snapshot = (now.all_knowing ? timeline_snapshot_all
                                                : timeline_snapshot)(inspector->timeline, now.seat);
    if (now.month != shown->month || now.seat != shown->seat ||
        now.all_knowing != shown->all_knowing) {
        *shown = now;
        inspector->revision++;
        desk_carry(&inspector->desk, snapshot);
    }
    return inspector->snapshot = snapshot;
}

bool inspector_is_seeking(const Inspector *inspector)
{
    return inspector->timeline &&
           (worker_is_under_way(&inspector->worker) ||
            timeline_info(inspector->timeline).month != inspector->asked.month);
}

static bool has_time(void *deadline, int done, int total)
{
    (void)done;
    (void)total;
    return SDL_GetTicks64() < *(const Uint64 *)deadline;
}

static void replay_stint(void *context, Progress progress)
{
    (void)progress;
    Inspector *inspector = context;
    Timeline *timeline = inspector->timeline;
    Uint64 deadline = SDL_GetTicks64() + STINT_MILLISECONDS;
    if (inspector->goal == timeline_last_month(timeline))
        timeline_seek_present(timeline);
    else
        inspector->failed =
            timeline_seek(timeline, inspector->goal, (Progress){has_time, &deadline},
                          &inspector->failure) == SEEK_FAILED;
}

/* The screen gets the month that has been reached, and draws it while the replay goes on. */
static void set_out(Inspector *inspector)
{
    inspector_snapshot(inspector);
    inspector->goal = inspector->asked.month;
    worker_start(&inspector->worker, replay_stint, inspector);
}

bool inspector_seek(Inspector *inspector, Uint32 patience, Error *error)
{
    if (!worker_is_under_way(&inspector->worker))
        set_out(inspector);
    if (!worker_await(&inspector->worker, patience))
        return true;
    if (inspector->failed) {
        inspector->failed = false;
        int nearest = timeline_nearest_month(inspector->timeline, inspector->goal);
        inspector->asked.month =
            nearest == NO_MONTH ? timeline_info(inspector->timeline).month : nearest;
        *error = inspector->failure;
        return false;
    }
    if (inspector_is_seeking(inspector))
        set_out(inspector);
    return true;
}
