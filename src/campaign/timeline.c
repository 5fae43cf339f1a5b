#include "campaign/timeline.h"

#include "base/memory.h"
#include "campaign/internal.h"
#include "campaign/replay.h"

/* A world, and the journal's entry that comes next in it. */
typedef struct Keyframe {
    World *world;
    int next;
} Keyframe;

struct Timeline {
    Campaign *cursor; /* its world is where the timeline stands, and its journal is whole */
    int next;
    Keyframe origin, present;
    Keyframe *keyframes; /* for each `spacing` months from the origin; empty until it is passed */
    int keyframe_count, spacing;
};

static int month_of(const World *world)
{
    return state_game(&world->state)->month;
}

/* Whether nothing had been ordered in the month, at this point of the journal. */
static bool starts_its_month(const Timeline *timeline, Keyframe keyframe)
{
    const JournalEntry *entries = timeline->cursor->save.journal.entries.items;
    return !keyframe.next || entries[keyframe.next - 1].month < month_of(keyframe.world);
}

static size_t size_of(const World *world)
{
    size_t size = 0;
    for (TableId table = 0; table < TABLE_COUNT; table++)
        size += (size_t)state_count(&world->state, table) * table_schema(table)->row_size;
    return size;
}

/* Worlds grow, so the present one is the measure of them all. */
static void plan_keyframes(Timeline *timeline, size_t memory)
{
    int months = MAX(month_of(timeline->present.world) - month_of(timeline->origin.world), 0);
    size_t room = MIN(memory / size_of(timeline->present.world), (size_t)months);
    timeline->spacing = room ? (months + (int)room - 1) / (int)room : months + 1;
    timeline->keyframe_count = months / timeline->spacing;
    timeline->keyframes = NEW(Keyframe, timeline->keyframe_count);
}

Timeline *timeline_open(const Campaign *campaign, size_t memory, Error *error)
{
    const Save *save = &campaign->save;
    World *origin = journal_origin(&save->journal, save->library, error);
    if (!origin)
        return NULL;
    if (state_game(&origin->state)->seats != state_game(&save->world->state)->seats) {
        error_set(error, "the journal is of another game");
        world_free(origin);
        return NULL;
    }

    Timeline *timeline = NEW(Timeline, 1);
    timeline->cursor = campaign_of(save_copy(save));
    campaign_set_threads(timeline->cursor, campaign->council.threads);
    timeline->next = save->journal.entries.count;
    timeline->origin = (Keyframe){origin, save->journal.first};
    timeline->present = (Keyframe){world_copy(save->world), timeline->next};
    plan_keyframes(timeline, memory);
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    if (!timeline)
        return;
    for (int i = 0; i < timeline->keyframe_count; i++)
        world_free(timeline->keyframes[i].world);
    free(timeline->keyframes);
    world_free(timeline->origin.world);
    world_free(timeline->present.world);
    campaign_free(timeline->cursor);
    free(timeline);
}

int timeline_first_month(const Timeline *timeline)
{
    return month_of(timeline->origin.world) + !starts_its_month(timeline, timeline->origin);
}

int timeline_last_month(const Timeline *timeline)
{
    return month_of(timeline->present.world);
}

static Keyframe here(const Timeline *timeline)
{
    return (Keyframe){timeline->cursor->save.world, timeline->next};
}

static void jump(Timeline *timeline, Keyframe keyframe)
{
    campaign_replace_world(timeline->cursor, world_copy(keyframe.world));
    timeline->next = keyframe.next;
}

void timeline_seek_present(Timeline *timeline)
{
    jump(timeline, timeline->present);
}

static bool leads_to(const Timeline *timeline, Keyframe keyframe, int month)
{
    return keyframe.world && month_of(keyframe.world) <= month &&
           starts_its_month(timeline, keyframe);
}

/* The nearest world from which the start of the month can be reached. */
static Keyframe setting_out(const Timeline *timeline, int month)
{
    int slot = (month - month_of(timeline->origin.world)) / timeline->spacing;
    while (slot && !timeline->keyframes[slot - 1].world)
        slot--;
    Keyframe best = slot ? timeline->keyframes[slot - 1] : timeline->origin;
    const Keyframe others[] = {timeline->present, here(timeline)};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (leads_to(timeline, others[i], month) &&
            month_of(others[i].world) >= month_of(best.world))
            best = others[i];
    return best;
}

static void keep_if_due(Timeline *timeline)
{
    const World *world = timeline->cursor->save.world;
    int months = month_of(world) - month_of(timeline->origin.world);
    if (months % timeline->spacing)
        return;
    Keyframe *keyframe = &timeline->keyframes[months / timeline->spacing - 1];
    if (!keyframe->world)
        *keyframe = (Keyframe){world_copy(world), timeline->next};
}

static bool advance(Timeline *timeline, Error *error)
{
    Campaign *cursor = timeline->cursor;
    World *world = cursor->save.world;
    int month = month_of(world);
    cursor->view_is_current = false;
    if (!replay_month(world, &cursor->council, &cursor->save.journal, &timeline->next, error))
        return false;
    if (month_of(world) == month)
        return error_set(error, "the journal breaks off in month %d", month);
    keep_if_due(timeline);
    return true;
}

static Seek fail(Timeline *timeline)
{
    timeline_seek_present(timeline);
    return SEEK_FAILED;
}

static void refuse_month(const Timeline *timeline, int month, Error *error)
{
    if (month > timeline_last_month(timeline))
        error_set(error, "the game has only reached month %d", timeline_last_month(timeline));
    else
        error_set(error, "month %d began under other rules, and the journal starts with month %d",
                  month, timeline_first_month(timeline));
}

Seek timeline_seek(Timeline *timeline, int month, Progress progress, Error *error)
{
    if (month < timeline_first_month(timeline) || month > timeline_last_month(timeline)) {
        refuse_month(timeline, month, error);
        return fail(timeline);
    }
    Keyframe start = setting_out(timeline, month);
    if (start.world != here(timeline).world)
        jump(timeline, start);

    int months = month - month_of(here(timeline).world);
    for (int done = 1; done <= months; done++) {
        if (!advance(timeline, error))
            return fail(timeline);
        if (!progress_report(progress, done, months))
            return SEEK_STOPPED;
    }
    return SEEK_ARRIVED;
}

CampaignInfo timeline_info(const Timeline *timeline)
{
    return campaign_info(timeline->cursor);
}

const Snapshot *timeline_view(Timeline *timeline, int seat)
{
    return campaign_view(timeline->cursor, seat);
}

const Snapshot *timeline_view_all(Timeline *timeline, int seat)
{
    return campaign_view_all(timeline->cursor, seat);
}

Campaign *timeline_fork(const Timeline *timeline)
{
    return campaign_of(save_fork(&timeline->cursor->save, timeline->next));
}
