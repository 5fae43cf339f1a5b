#include "app/inspector.h"

#include "campaign/shelf.h"
#include "prose/figure.h"
#include "rules/realm/seat.h"

#include <SDL.h>

enum { SEEK_MILLISECONDS = 30 };

bool inspector_open(Inspector *inspector, Campaign *campaign, Error *error)
{
    Timeline *timeline = timeline_open(campaign, TIMELINE_MEMORY, error);
    if (!timeline)
        return false;
    CampaignInfo info = campaign_info(campaign);
    inspector_close(inspector);
    inspector->timeline = timeline;
    inspector->asked = (Inspection){
        info.month, info.seat, .first_month = MIN(timeline_first_month(timeline), info.month),
        .last_month = info.month, .sealed = game_is_sealed(&campaign_view(campaign, 0)->state)};
    return true;
}

void inspector_close(Inspector *inspector)
{
    desk_free(&inspector->desk);
    if (inspector->timeline)
        timeline_free(inspector->timeline);
    *inspector = (Inspector){.revision = inspector->revision};
}

const Snapshot *inspector_view(Inspector *inspector)
{
    Inspection now = inspector->asked, *shown = &inspector->shown;
    now.month = timeline_info(inspector->timeline).month;
    const Snapshot *view =
        (now.all_knowing ? timeline_view_all : timeline_view)(inspector->timeline, now.seat);
    if (now.month != shown->month || now.seat != shown->seat ||
        now.all_knowing != shown->all_knowing) {
        *shown = now;
        inspector->revision++;
        desk_carry(&inspector->desk, view);
    }
    return view;
}

bool inspector_is_seeking(const Inspector *inspector)
{
    return inspector->timeline &&
           timeline_info(inspector->timeline).month != inspector->asked.month;
}

static bool has_time(void *deadline, int done, int total)
{
    (void)done;
    (void)total;
    return SDL_GetTicks64() < *(const Uint64 *)deadline;
}

bool inspector_seek(Inspector *inspector, Error *error)
{
    Uint64 deadline = SDL_GetTicks64() + SEEK_MILLISECONDS;
    Inspection *asked = &inspector->asked;
    if (asked->month == asked->last_month)
        timeline_seek_present(inspector->timeline);
    else if (timeline_seek(inspector->timeline, asked->month, (Progress){has_time, &deadline},
                           error) == SEEK_FAILED) {
        asked->month = asked->last_month;
        return false;
    }
    return true;
}

Campaign *inspector_fork(Inspector *inspector, const char *folder, Name *title, Error *error)
{
    Arena arena = {0};
    const Snapshot *view = inspector_view(inspector);
    const char *plain =
        arena_printf(&arena, "%s, anew from %s", house_get(&view->state, view->viewer)->name.text,
                     figure_date(&arena, state_game(&view->state)->month));
    *title = name_from(plain);
    for (int number = 2; file_exists(shelf_path(&arena, folder, title->text)); number++)
        *title = name_from(arena_printf(&arena, "(%d) %s", number, plain));
    arena_free(&arena);

    Campaign *fork = timeline_fork(inspector->timeline);
    if (shelf_save(fork, folder, title->text, error))
        return fork;
    campaign_free(fork);
    return NULL;
}
