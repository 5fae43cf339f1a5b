#include "campaign/internal.h"
#include "campaign/timeline.h"
#include "rules/orders/legal.h"
#include "support/games.h"

enum { SEATS = 2, MONTHS = 9 };

/* A game in the middle of its last month, and what was true as each month began. */
typedef struct Story {
    Campaign *campaign;
    uint64_t truth[MONTHS + 1], known_to_second[MONTHS + 1];
} Story;

static void give_an_order(Campaign *campaign)
{
    OrderList orders = {0};
    orders_legal(campaign_snapshot(campaign, 0), &orders);
    assert_true(orders.count && !campaign_order(campaign, orders.items[orders.count / 2]).kind);
    ARRAY_FREE(&orders);
}

static int story_set_up(void **fixture)
{
    Story *story = *fixture = calloc(1, sizeof *story);
    Setup setup = setup_of(3, 30);
    setup.seats = SEATS;
    Campaign *campaign = story->campaign = campaign_found(library_with(NULL), &setup, UNWATCHED);
    for (int month = 0; month <= MONTHS; month++) {
        story->truth[month] = campaign_hash(campaign);
        story->known_to_second[month] = state_hash(&campaign_snapshot(campaign, 2)->state);
        give_an_order(campaign);
        campaign_end_turn(campaign);
        if (month < MONTHS)
            campaign_delegate_turn(campaign);
    }
    return 0;
}

static int story_tear_down(void **fixture)
{
    Story *story = *fixture;
    campaign_free(story->campaign);
    free(story);
    return 0;
}

static Timeline *open_with(const Campaign *campaign, size_t memory)
{
    Error error;
    Timeline *timeline = timeline_open(campaign, memory, &error);
    assert_done(timeline, error);
    return timeline;
}

static uint64_t truth_of(Timeline *timeline)
{
    return state_hash(&timeline_snapshot_all(timeline, 0)->state);
}

static bool note_total(void *longest, int done, int total)
{
    assert_in_range(done, 1, total - 1);
    *(int *)longest = MAX(*(int *)longest, total);
    return true;
}

/* Returns how many months it replayed, or 0 for one or none. */
static int seek(Timeline *timeline, int month)
{
    int replayed = 0;
    Error error;
    Progress progress = {note_total, &replayed};
    assert_done(timeline_seek(timeline, month, progress, &error) == SEEK_ARRIVED, error);
    return replayed;
}

static void any_month_is_as_it_was_in_any_order_and_with_any_memory(void **fixture)
{
    const Story *story = *fixture;
    static const size_t memories[] = {0, 1 << 20, TIMELINE_MEMORY};
    static const int months[] = {9, 0, 4, 5, 3, 3, 8, 1, 9, 7};
    for (int i = 0; i < COUNT_OF(memories); i++) {
        Timeline *timeline = open_with(story->campaign, memories[i]);
        assert_int_equal(timeline_first_month(timeline), 0);
        assert_int_equal(timeline_last_month(timeline), MONTHS);
        assert_int_equal(truth_of(timeline), campaign_hash(story->campaign));
        for (int step = 0; step < COUNT_OF(months); step++) {
            int month = months[step];
            seek(timeline, month);
            assert_int_equal(timeline_info(timeline).month, month);
            assert_int_equal(state_hash(&timeline_snapshot(timeline, 2)->state),
                             story->known_to_second[month]);
            assert_int_equal(truth_of(timeline), story->truth[month]);
        }
        timeline_seek_present(timeline);
        assert_int_equal(truth_of(timeline), campaign_hash(story->campaign));
        timeline_free(timeline);
    }
}

/* The most months that any step replays, in going to the end and scrubbing back. */
static int longest_step_back(const Story *story, size_t memory)
{
    Timeline *timeline = open_with(story->campaign, memory);
    assert_int_equal(seek(timeline, MONTHS), MONTHS);
    int longest = 0;
    for (int month = MONTHS - 1; month >= 0; month--) {
        int replayed = seek(timeline, month);
        longest = MAX(longest, replayed);
    }
    timeline_free(timeline);
    return longest;
}

static void kept_months_shorten_the_way_back_as_far_as_their_memory_allows(void **fixture)
{
    const Story *story = *fixture;
    size_t world_size = 0;
    for (TableId table = 0; table < TABLE_COUNT; table++)
        world_size += (size_t)state_count(&story->campaign->save.world->state, table) *
                      table_schema(table)->row_size;
    assert_int_equal(longest_step_back(story, 0), MONTHS - 1);
    assert_int_equal(longest_step_back(story, 3 * world_size), 2);
    assert_int_equal(longest_step_back(story, TIMELINE_MEMORY), 0);
}

static bool stop(void *context, int done, int total)
{
    (void)context, (void)done, (void)total;
    return false;
}

static void a_seek_that_is_stopped_goes_on_from_where_it_was(void **fixture)
{
    const Story *story = *fixture;
    Timeline *timeline = open_with(story->campaign, 0);
    Error error;
    for (int month = 1; month < MONTHS; month++) {
        assert_int_equal(timeline_seek(timeline, 4, (Progress){stop}, &error), SEEK_STOPPED);
        assert_int_equal(truth_of(timeline), campaign_hash(story->campaign));
    }
    assert_int_equal(timeline_seek(timeline, 4, (Progress){stop}, &error), SEEK_ARRIVED);
    assert_int_equal(truth_of(timeline), story->truth[4]);
    for (int month = 5; month <= 7; month++) {
        assert_int_equal(timeline_seek(timeline, 7, (Progress){stop}, &error),
                         month < 7 ? SEEK_STOPPED : SEEK_ARRIVED);
        assert_int_equal(truth_of(timeline), story->truth[month]);
    }
    timeline_free(timeline);
}

static void a_fork_outlives_its_timeline_and_has_a_journal_of_its_own(void **fixture)
{
    const Story *story = *fixture;
    Setup setup = setup_of(3, 20);
    Campaign *short_lived = campaign_found(library_with(NULL), &setup, UNWATCHED);
    campaign_delegate_turn(short_lived);
    Timeline *timelines[] = {open_with(story->campaign, 0), open_with(short_lived, 0)};
    campaign_free(short_lived);

    for (int i = 0; i < COUNT_OF(timelines); i++) {
        seek(timelines[i], 1);
        uint64_t truth = truth_of(timelines[i]);
        Campaign *fork = timeline_fork(timelines[i]);
        timeline_free(timelines[i]);
        assert_int_equal(campaign_hash(fork), truth);
        while (campaign_info(fork).month < 3)
            campaign_end_turn(fork);
        int months;
        Error error;
        assert_done(campaign_verify(fork, UNWATCHED, &months, &error), error);
        assert_int_equal(months, 3);
        campaign_free(fork);
    }
}

static void assert_seek_fails(const Campaign *campaign, int month, const char *cause)
{
    Timeline *timeline = open_with(campaign, 0);
    Error error;
    assert_int_equal(timeline_seek(timeline, month, UNWATCHED, &error), SEEK_FAILED);
    assert_contains(error.message, cause);
    assert_int_equal(truth_of(timeline), campaign_hash(campaign));
    timeline_free(timeline);
}

static void a_month_that_cannot_be_reached_is_refused_with_the_reason(void **fixture)
{
    const Story *story = *fixture;
    assert_seek_fails(story->campaign, MONTHS + 1, "only reached month 9");

    Campaign *campaign = campaign_of(save_copy(&story->campaign->save));
    Journal *journal = &campaign->save.journal;
    journal->entries.items[3].text = "polish the moon";
    assert_seek_fails(campaign, 2, "\"polish the moon\" of month 1");
    journal->entries.count = 2;
    assert_seek_fails(campaign, 2, "breaks off in month 0");
    campaign_free(campaign);
}

static void a_past_that_begins_within_a_month_starts_with_the_next_whole_month(void **fixture)
{
    const Story *story = *fixture;
    Campaign *campaign = campaign_of(save_copy(&story->campaign->save));
    keyframes_cut(&campaign->save.journal.keyframes, -1);
    journal_keep(&campaign->save.journal, campaign->save.world, 0);
    assert_seek_fails(campaign, MONTHS, "month 9 was reached under other rules");

    campaign_end_turn(campaign);
    uint64_t truth = campaign_hash(campaign);
    campaign_end_turn(campaign);
    Timeline *timeline = open_with(campaign, TIMELINE_MEMORY);
    seek(timeline, timeline_first_month(timeline));
    assert_int_equal(truth_of(timeline), truth);
    timeline_free(timeline);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_month_is_as_it_was_in_any_order_and_with_any_memory),
        cmocka_unit_test(kept_months_shorten_the_way_back_as_far_as_their_memory_allows),
        cmocka_unit_test(a_seek_that_is_stopped_goes_on_from_where_it_was),
        cmocka_unit_test(a_fork_outlives_its_timeline_and_has_a_journal_of_its_own),
        cmocka_unit_test(a_month_that_cannot_be_reached_is_refused_with_the_reason),
        cmocka_unit_test(a_past_that_begins_within_a_month_starts_with_the_next_whole_month),
    };
    return cmocka_run_group_tests(tests, story_set_up, story_tear_down);
}
