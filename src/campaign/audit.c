#include "campaign/internal.h"
#include "campaign/replay.h"
#include "rules/invariants.h"

typedef struct Auditor {
    Past past;
    int threads;
    Progress progress;
    bool is_stopped;
} Auditor;

static bool report(Auditor *auditor, int month, Error *error)
{
    int first = auditor->past.journal->keyframes.items[0].month,
        last = state_game(&auditor->past.present->state)->month;
    auditor->is_stopped = !progress_report(auditor->progress, month - first, last - first);
    return !auditor->is_stopped || FAIL(error, "the replay was stopped");
}

static bool check_invariants(World *world, Error *error)
{
    return world_admit(world, error) ||
           FAIL(error, "replayed to month {month}, {cause}",
                with_number("month", world_game(world)->month), {"cause", error->message});
}

static bool replays(Auditor *auditor, int stretch, Error *error)
{
    Past past = auditor->past;
    Moment moment = past_keyframe(past, stretch, error);
    Council council = {.threads = auditor->threads};
    bool sound = moment.world;
    while (sound && moment.next < past_end_entry(past, stretch))
        sound = replay_month(past, stretch, &moment, &council, error) &&
                check_invariants(moment.world, error) &&
                report(auditor, world_game(moment.world)->month, error);
    sound = sound && past_arrives(past, stretch, moment.world, error);
    council_free(&council);
    world_free(moment.world);
    return sound;
}

static void note_lost(Audit *audit, MonthRange months)
{
    MonthRange *last = audit->lost.count ? &audit->lost.items[audit->lost.count - 1] : NULL;
    if (last && last->to == months.from)
        last->to = months.to;
    else if (months.from < months.to)
        ARRAY_PUSH(&audit->lost, months);
}

bool campaign_audit(const Campaign *campaign, Progress progress, Audit *audit, Error *error)
{
    const Save *save = &campaign->save;
    const Keyframes *keyframes = &save->journal.keyframes;
    Auditor auditor = {{&save->journal, save->world}, campaign->council.threads, progress};
    *audit = (Audit){0};
    if (!past_check(auditor.past, error))
        return false;

    uint64_t rules = replay_rules(save->library);
    note_lost(audit, (MonthRange){0, keyframes->items[0].month});
    for (int i = 0; i < keyframes->count; i++) {
        MonthRange months = {keyframes->items[i].month, past_end_month(auditor.past, i)};
        if (replays(&auditor, i, error))
            audit->months += months.to - months.from;
        else if (auditor.is_stopped || keyframes->items[i].rules == rules)
            return false;
        else
            note_lost(audit, months);
    }
    return true;
}

bool campaign_verify(const Campaign *campaign, Progress progress, int *months, Error *error)
{
    Audit audit;
    bool sound = campaign_audit(campaign, progress, &audit, error);
    *months = audit.months;
    ARRAY_FREE(&audit.lost);
    return sound;
}
