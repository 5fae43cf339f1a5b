/* What is left of a game's past after its rules have changed. */
#include "campaign/internal.h"
#include "campaign/timeline.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/update.h"

enum { UPDATED = 30, LAST = 40 };

typedef struct Story {
    Campaign *campaign;
    uint64_t truth[LAST + 1];
} Story;

static void play_until(Story *story, int last)
{
    for (int month = campaign_info(story->campaign).month;; month++) {
        story->truth[month] = campaign_hash(story->campaign);
        if (month == last)
            return;
        campaign_delegate_turn(story->campaign);
    }
}

static Story story_of(Scratch *scratch, Update update)
{
    const char *path = scratch_path(scratch, "game");
    Story story = {campaign_played(1, 0)};
    play_until(&story, UPDATED);
    Error error;
    assert_done(campaign_save(story.campaign, path, UNWATCHED, &error), error);
    campaign_free(story.campaign);
    update_rules_of(path, update);
    story.campaign = campaign_from(path);
    play_until(&story, LAST);
    return story;
}

static Timeline *timeline_of(const Story *story)
{
    Error error;
    Timeline *timeline = timeline_open(story->campaign, TIMELINE_MEMORY, &error);
    assert_done(timeline, error);
    return timeline;
}

static bool reaches(Timeline *timeline, const Story *story, int month, Error *error)
{
    int before = timeline_info(timeline).month;
    bool arrived = timeline_seek(timeline, month, UNWATCHED, error) == SEEK_ARRIVED;
    assert_int_equal(state_hash(&timeline_snapshot_all(timeline, 0)->state),
                     story->truth[arrived ? month : before]);
    return arrived;
}

static void an_update_that_changes_no_play_costs_no_month(void **fixture)
{
    Story story = story_of(*fixture, UPDATE_IDLE);
    Timeline *timeline = timeline_of(&story);
    Error error;
    for (int month = LAST; month >= 0; month--)
        assert_done(reaches(timeline, &story, month, &error), error);
    Audit audit;
    assert_done(campaign_audit(story.campaign, UNWATCHED, &audit, &error), error);
    assert_true(audit.months == LAST && !audit.lost.count);
    timeline_free(timeline);
    campaign_free(story.campaign);
}

static void one_that_does_leaves_every_january_and_all_that_followed_it(void **fixture)
{
    Story story = story_of(*fixture, UPDATE_TELLING);
    Timeline *timeline = timeline_of(&story);
    Error error;
    assert_refused(reaches(timeline, &story, 14, &error), error,
                   "other rules, and can no longer be replayed; the nearest other month that is "
                   "kept is 12");
    for (int month = LAST; month >= 0; month--)
        assert_int_equal(reaches(timeline, &story, month, &error),
                         month >= UPDATED || month % 12 == 0);
    assert_int_equal(timeline_nearest_month(timeline, 1), 12);

    Audit audit;
    assert_done(campaign_audit(story.campaign, UNWATCHED, &audit, &error), error);
    assert_true(audit.months == LAST - UPDATED && audit.lost.count == 1 &&
                audit.lost.items[0].from == 0 && audit.lost.items[0].to == UPDATED);
    ARRAY_FREE(&audit.lost);
    timeline_free(timeline);
    campaign_free(story.campaign);
}

static void a_fork_of_an_old_january_replays_from_there(void **fixture)
{
    Story story = story_of(*fixture, UPDATE_TELLING);
    Timeline *timeline = timeline_of(&story);
    Error error;
    assert_done(reaches(timeline, &story, 12, &error), error);
    Campaign *fork = timeline_fork(timeline);
    while (campaign_info(fork).month < 26)
        campaign_delegate_turn(fork);
    int months;
    assert_done(campaign_verify(fork, UNWATCHED, &months, &error), error);
    assert_int_equal(months, 14);
    campaign_free(fork);
    timeline_free(timeline);
    campaign_free(story.campaign);
}

static void a_change_of_rules_is_no_damage_once_its_keyframe_has_been_thinned(void **fixture)
{
    Story story = story_of(*fixture, UPDATE_TELLING);
    Keyframes *keyframes = &story.campaign->save.journal.keyframes;
    /* As if the game had begun under today's rules, and had left them for a while. */
    keyframes->items[0].rules = keyframes->items[keyframes->count - 1].rules;
    while (campaign_info(story.campaign).month < 60)
        campaign_delegate_turn(story.campaign);
    keyframes_thin(keyframes, 0);
    int months;
    Error error;
    assert_done(campaign_verify(story.campaign, UNWATCHED, &months, &error), error);
    assert_int_equal(months, 12);
    campaign_free(story.campaign);
}

static bool note_total(void *longest, int done, int total)
{
    (void)done;
    *(int *)longest = MAX(*(int *)longest, total);
    return true;
}

static void no_month_takes_more_than_a_year_of_replay(void **fixture)
{
    Story story = story_of(*fixture, UPDATE_IDLE);
    Timeline *timeline = timeline_of(&story);
    int longest = 0;
    Error error;
    for (int month = LAST - 1; month >= 0; month -= 5)
        assert_int_equal(timeline_seek(timeline, month, (Progress){note_total, &longest}, &error),
                         SEEK_ARRIVED);
    assert_int_equal(longest, 12);
    timeline_free(timeline);
    campaign_free(story.campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_update_that_changes_no_play_costs_no_month),
        SCRATCH_TEST(one_that_does_leaves_every_january_and_all_that_followed_it),
        SCRATCH_TEST(a_fork_of_an_old_january_replays_from_there),
        SCRATCH_TEST(a_change_of_rules_is_no_damage_once_its_keyframe_has_been_thinned),
        SCRATCH_TEST(no_month_takes_more_than_a_year_of_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
