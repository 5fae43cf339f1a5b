#include "campaign/timeline.h"

#include "base/memory.h"
#include "campaign/internal.h"
#include "campaign/replay.h"

#include <assert.h>

/* The replay of one stretch. None of its months is shown until it has arrived at its end. */
typedef struct Proof {
    int stretch;
    Moment scout; /* how far it has come; with no world once it has arrived */
    Council council;
    ARRAY(Moment) kept; /* some of the months that it passed, in order */
    int spacing;        /* of those */
    Moment wanted;      /* and the one that was being sought */
    bool has_arrived;
} Proof;

struct Timeline {
    Campaign *cursor; /* its world is where the timeline stands, and its journal is whole */
    int next;
    Moment present;
    size_t memory;
    Proof proof;
    bool is_unreadable[KEYFRAME_LIMIT];
};

static int month_of(const World *world)
{
    return state_game(&world->state)->month;
}

static Past past_of(const Timeline *timeline)
{
    return (Past){&timeline->cursor->save.journal, timeline->present.world};
}

static const Keyframes *keyframes_of(const Timeline *timeline)
{
    return &timeline->cursor->save.journal.keyframes;
}

/* The first month that starts at or after this point of the journal. */
static int next_start(const Timeline *timeline, int month, int next)
{
    const JournalEntry *entries = timeline->cursor->save.journal.entries.items;
    return month + (next && entries[next - 1].month >= month);
}

static int first_month_of(const Timeline *timeline, int keyframe)
{
    const Keyframe *stored = &keyframes_of(timeline)->items[keyframe];
    return next_start(timeline, stored->month, stored->next);
}

static bool leads_to(const Timeline *timeline, Moment moment, int month)
{
    return moment.world && next_start(timeline, month_of(moment.world), moment.next) <= month;
}

static bool is_start_of(const Timeline *timeline, Moment moment, int month)
{
    return leads_to(timeline, moment, month) && month_of(moment.world) == month;
}

static Moment copy_of(Moment moment)
{
    return (Moment){world_copy(moment.world), moment.next};
}

static void proof_free(Proof *proof)
{
    EACH(kept, proof->kept)
        world_free(kept->world);
    ARRAY_FREE(&proof->kept);
    world_free(proof->scout.world);
    world_free(proof->wanted.world);
    council_free(&proof->council);
    *proof = (Proof){0};
}

Timeline *timeline_open(const Campaign *campaign, size_t memory, Error *error)
{
    const Save *save = &campaign->save;
    if (!past_check((Past){&save->journal, save->world}, error))
        return NULL;
    Timeline *timeline = NEW(Timeline, 1);
    timeline->cursor = campaign_of(save_copy(save));
    campaign_set_threads(timeline->cursor, campaign->council.threads);
    timeline->next = save->journal.entries.count;
    timeline->present = copy_of((Moment){save->world, timeline->next});
    timeline->memory = memory;
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    if (!timeline)
        return;
    proof_free(&timeline->proof);
    world_free(timeline->present.world);
    campaign_free(timeline->cursor);
    free(timeline);
}

int timeline_first_month(const Timeline *timeline)
{
    return first_month_of(timeline, 0);
}

int timeline_last_month(const Timeline *timeline)
{
    return month_of(timeline->present.world);
}

static Moment here(const Timeline *timeline)
{
    return (Moment){timeline->cursor->save.world, timeline->next};
}

/* Takes over the world. */
static void jump(Timeline *timeline, Moment moment)
{
    campaign_replace_world(timeline->cursor, moment.world);
    timeline->next = moment.next;
}

void timeline_seek_present(Timeline *timeline)
{
    jump(timeline, copy_of(timeline->present));
}

int timeline_nearest_month(const Timeline *timeline, int month)
{
    int shown = month_of(here(timeline).world), last = timeline_last_month(timeline);
    int nearest = month > shown ? last : NO_MONTH;
    for (int i = 0; i < keyframes_of(timeline)->count; i++) {
        int kept = keyframes_of(timeline)->items[i].month;
        if (!timeline->is_unreadable[i] && first_month_of(timeline, i) == kept &&
            (month > shown ? kept > shown : kept < shown) &&
            (nearest == NO_MONTH || abs(kept - month) < abs(nearest - month)))
            nearest = kept;
    }
    return nearest;
}

/* The cause is in `error`. */
static Seek fail(Timeline *timeline, int month, Error *error)
{
    proof_free(&timeline->proof);
    int nearest = timeline_nearest_month(timeline, month);
    if (nearest != NO_MONTH)
        FAIL(error, "{cause}; the nearest other month that is kept is {month}",
             {"cause", error->message}, with_number("month", nearest));
    return SEEK_FAILED;
}

static void blame_other_rules(int month, Error *error)
{
    FAIL(error, "month {month} was reached under other rules, and can no longer be replayed",
         with_number("month", month));
}

static Moment read_keyframe(Timeline *timeline, int keyframe, Error *error)
{
    Moment moment = past_keyframe(past_of(timeline), keyframe, error);
    timeline->is_unreadable[keyframe] = !moment.world;
    return moment;
}

static size_t size_of(const World *world)
{
    size_t size = 0;
    for (TableId table = 0; table < TABLE_COUNT; table++)
        size += (size_t)state_count(&world->state, table) * table_schema(table)->row_size;
    return size;
}

/* Worlds grow, so the present one is the measure of them all. */
static bool begin_proof(Timeline *timeline, int stretch, Error *error)
{
    Proof *proof = &timeline->proof;
    proof_free(proof);
    Moment start = read_keyframe(timeline, stretch, error);
    if (!start.world)
        return false;
    int months = past_end_month(past_of(timeline), stretch) - month_of(start.world);
    int room = (int)MIN(timeline->memory / size_of(timeline->present.world), (size_t)months);
    *proof = (Proof){stretch,
                     copy_of(start),
                     {.threads = timeline->cursor->council.threads},
                     .spacing = room ? (months + room - 1) / room : months + 1};
    ARRAY_PUSH(&proof->kept, start);
    return true;
}

static bool advance(Timeline *timeline, Moment *moment, Council *council, Error *error)
{
    return replay_month(past_of(timeline), timeline->proof.stretch, moment, council, error);
}

static void keep_if_due(Timeline *timeline, int goal)
{
    Proof *proof = &timeline->proof;
    int month = month_of(proof->scout.world);
    if (!is_start_of(timeline, proof->scout, month))
        return;
    if ((month - month_of(proof->kept.items[0].world)) % proof->spacing == 0) {
        ARRAY_PUSH(&proof->kept, copy_of(proof->scout));
    } else if (month == goal) {
        world_free(proof->wanted.world);
        proof->wanted = copy_of(proof->scout);
    }
}

static bool end_proof(Timeline *timeline, Error *error)
{
    Proof *proof = &timeline->proof;
    Past past = past_of(timeline);
    int month = month_of(proof->scout.world);
    proof->has_arrived =
        month < past_end_month(past, proof->stretch)
            ? FAIL(error, "the journal breaks off in month {month}", with_number("month", month))
            : past_arrives(past, proof->stretch, proof->scout.world, error);
    world_free(proof->scout.world);
    proof->scout = (Moment){0};
    return proof->has_arrived;
}

static Seek prove(Timeline *timeline, int goal, Progress progress, Error *error)
{
    Proof *proof = &timeline->proof;
    Past past = past_of(timeline);
    int first = month_of(proof->scout.world), last = past_end_month(past, proof->stretch);
    while (proof->scout.next < past_end_entry(past, proof->stretch) &&
           month_of(proof->scout.world) <= last) {
        if (!advance(timeline, &proof->scout, &proof->council, error))
            return SEEK_FAILED;
        keep_if_due(timeline, goal);
        if (!progress_report(progress, month_of(proof->scout.world) - first, last - first))
            return SEEK_STOPPED;
    }
    return end_proof(timeline, error) ? SEEK_ARRIVED : SEEK_FAILED;
}

/* The nearest world of the proven stretch from which the start of the month can be reached. */
static Moment setting_out(const Timeline *timeline, int month)
{
    const Proof *proof = &timeline->proof;
    Moment best = proof->kept.items[0];
    EACH(kept, proof->kept)
        best = leads_to(timeline, *kept, month) ? *kept : best;
    const Moment others[] = {proof->wanted, here(timeline)};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (leads_to(timeline, others[i], month) && others[i].next >= best.next)
            best = others[i];
    return best;
}

static Seek walk(Timeline *timeline, int month, Progress progress, Error *error)
{
    Moment start = setting_out(timeline, month);
    assert(start.world);
    if (start.world != here(timeline).world)
        jump(timeline, copy_of(start));
    int months = month - month_of(here(timeline).world);
    for (int done = 1; done <= months; done++) {
        Moment moment = here(timeline);
        timeline->cursor->snapshot_is_current = false;
        if (!advance(timeline, &moment, &timeline->cursor->council, error)) {
            timeline_seek_present(timeline);
            return SEEK_FAILED;
        }
        timeline->next = moment.next;
        if (!progress_report(progress, done, months))
            return SEEK_STOPPED;
    }
    return SEEK_ARRIVED;
}

static Seek replay_to(Timeline *timeline, int stretch, int month, Progress progress, Error *error)
{
    Proof *proof = &timeline->proof;
    if ((!proof->kept.count || proof->stretch != stretch) && !begin_proof(timeline, stretch, error))
        return SEEK_FAILED;
    Seek seek = proof->has_arrived ? SEEK_ARRIVED : prove(timeline, month, progress, error);
    if (seek == SEEK_FAILED && keyframes_of(timeline)->items[stretch].rules !=
                                   replay_rules(timeline->cursor->save.library))
        blame_other_rules(month, error);
    return seek == SEEK_ARRIVED ? walk(timeline, month, progress, error) : seek;
}

static Seek go_to_keyframe(Timeline *timeline, int keyframe, Error *error)
{
    Moment moment = read_keyframe(timeline, keyframe, error);
    if (moment.world)
        jump(timeline, moment);
    return moment.world ? SEEK_ARRIVED : SEEK_FAILED;
}

Seek timeline_seek(Timeline *timeline, int month, Progress progress, Error *error)
{
    if (month > timeline_last_month(timeline)) {
        FAIL(error, "the game has only reached month {month}",
             with_number("month", timeline_last_month(timeline)));
        return SEEK_FAILED;
    }
    if (is_start_of(timeline, here(timeline), month))
        return SEEK_ARRIVED;
    if (is_start_of(timeline, timeline->present, month)) {
        timeline_seek_present(timeline);
        return SEEK_ARRIVED;
    }

    int keyframe = keyframes_of(timeline)->count - 1;
    while (keyframe >= 0 && first_month_of(timeline, keyframe) > month)
        keyframe--;
    if (keyframe < 0) {
        blame_other_rules(month, error);
        return fail(timeline, month, error);
    }
    Seek seek = keyframes_of(timeline)->items[keyframe].month == month
                    ? go_to_keyframe(timeline, keyframe, error)
                    : replay_to(timeline, keyframe, month, progress, error);
    return seek == SEEK_FAILED ? fail(timeline, month, error) : seek;
}

CampaignInfo timeline_info(const Timeline *timeline)
{
    return campaign_info(timeline->cursor);
}

const Snapshot *timeline_snapshot(Timeline *timeline, int seat)
{
    return campaign_snapshot(timeline->cursor, seat);
}

const Snapshot *timeline_snapshot_all(Timeline *timeline, int seat)
{
    return campaign_snapshot_all(timeline->cursor, seat);
}

Campaign *timeline_fork(const Timeline *timeline)
{
    return campaign_of(save_fork(&timeline->cursor->save, timeline->next));
}
