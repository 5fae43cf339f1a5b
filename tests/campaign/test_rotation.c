/* Which autosaves a campaign keeps, and that it never touches another's. */
#include "base/text.h"
#include "campaign/rotation.h"
#include "campaign/shelving.h"
#include "campaign/timeline.h"
#include "support/forger.h"
#include "support/games.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <sys/stat.h>

static void put(Scratch *scratch, const Campaign *campaign, SaveKind kind)
{
    Error error;
    assert_done(shelf_save(scratch->folder, campaign, kind, "Title", UNWATCHED, &error), error);
}

/* `pass` ends each turn: a player's and the AI's leave different journals. */
static void play(Scratch *scratch, Campaign *campaign, int turns, bool (*pass)(Campaign *campaign))
{
    while (turns--) {
        pass(campaign);
        put(scratch, campaign, SAVE_AUTO);
    }
}

/* The months of its saves of a kind, newest first. */
static const char *months(Scratch *scratch, const Campaign *campaign, SaveKind kind)
{
    Text text = {0};
    Shelf shelf = shelf_list(&scratch->arena, scratch->folder);
    EACH(save, shelf_find(shelf, campaign_info(campaign).identity)->saves) {
        assert_true(shelved_read(&scratch->arena, save));
        if (save->kind == kind)
            text_printf(&text, "%s%d", text.length ? " " : "", save->summary.month);
    }
    return text_finish(&text, &scratch->arena);
}

static Campaign *reopen(Scratch *scratch, const Campaign *campaign, SaveKind kind)
{
    return campaign_from(shelf_newest(&scratch->arena, scratch->folder, campaign, kind));
}

static void the_last_turns_are_kept_and_ever_fewer_of_the_years(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = campaign_played(1, 0);
    play(scratch, campaign, 30, campaign_delegate_turn);
    assert_string_equal(months(scratch, campaign, SAVE_AUTO), "30 29 28 27 26 24 12 1");
    play(scratch, campaign, 96, campaign_delegate_turn);
    assert_string_equal(months(scratch, campaign, SAVE_AUTO),
                        "126 125 124 123 122 120 108 96 84 72 48 1");
    campaign_free(campaign);
}

TEST(a_thousand_years_keep_few_and_never_want_one_that_has_gone)
{
    int kept = 0;
    for (int year = 0; year <= 1000; year++) {
        kept += rotation_keeps_year(year, 1000 - year);
        for (int age = 1; age <= 1000; age++)
            assert_true(rotation_keeps_year(year, age - 1) || !rotation_keeps_year(year, age));
    }
    assert_int_equal(kept, 20);
}

static void a_table_keeps_two_turns_of_each_seat(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = campaign_played(4, 0);
    play(scratch, campaign, 15, campaign_end_turn);
    assert_string_equal(months(scratch, campaign, SAVE_AUTO), "3 3 3 3 2 2 2 2 0");
    campaign_free(campaign);
}

static void twins_and_forks_keep_their_own(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *first = campaign_played(1, 2), *twin = campaign_played(1, 2);
    Error error;
    Timeline *timeline = timeline_open(first, 0, &error);
    Campaign *others[] = {twin, timeline_fork(timeline)};
    timeline_free(timeline);
    put(scratch, first, SAVE_AUTO);
    put(scratch, first, SAVE_QUICK);
    put(scratch, first, SAVE_TITLED);
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(campaign_hash(others[i]), campaign_hash(first));
        play(scratch, others[i], 8, campaign_end_turn);
        put(scratch, others[i], SAVE_QUICK);
        put(scratch, others[i], SAVE_TITLED);
        campaign_free(others[i]);
    }
    assert_int_equal(shelf_list(&scratch->arena, scratch->folder).count, 3);
    for (SaveKind kind = SAVE_TITLED; kind <= SAVE_AUTO; kind++)
        assert_string_equal(months(scratch, first, kind), "2");
    campaign_free(first);
}

static void a_clock_that_runs_backward_changes_no_order(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaigns[] = {campaign_played(1, 0), campaign_played(1, 0)};
    for (int turn = 0; turn < 16; turn++) {
        Campaign *campaign = campaigns[turn % 2];
        play(scratch, campaign, 1, campaign_end_turn);
        const char *path = shelf_newest(&scratch->arena, scratch->folder, campaign, SAVE_AUTO);
        const struct timespec then[] = {{1000000 - turn * 3600}, {1000000 - turn * 3600}};
        assert_int_equal(utimensat(AT_FDCWD, path, then, 0), 0);
        assert_string_equal(
            shelf_list(&scratch->arena, scratch->folder).items[0].saves.items[0].path, path);
    }
    for (int i = 0; i < COUNT_OF(campaigns); i++) {
        assert_string_equal(months(scratch, campaigns[i], SAVE_AUTO), "8 7 6 5 4 1");
        campaign_free(campaigns[i]);
    }
}

static void going_back_sets_aside_the_line_that_is_left_until_it_is_taken_up(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = campaign_played(1, 1);
    put(scratch, campaign, SAVE_TITLED);
    play(scratch, campaign, 2, campaign_end_turn);
    Campaign *again = reopen(scratch, campaign, SAVE_TITLED);
    play(scratch, again, 9, campaign_delegate_turn);
    assert_string_equal(months(scratch, campaign, SAVE_ASIDE), "3");

    Campaign *resumed = reopen(scratch, campaign, SAVE_ASIDE);
    assert_int_equal(campaign_hash(resumed), campaign_hash(campaign));
    play(scratch, resumed, 6, campaign_end_turn);
    assert_string_equal(months(scratch, campaign, SAVE_ASIDE), "10");
    campaign_free(campaign);
    campaign_free(again);
    campaign_free(resumed);
}

static void a_short_try_from_the_quicksave_is_not_set_aside_but_a_long_one_is(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = campaign_played(1, 1);
    put(scratch, campaign, SAVE_QUICK);
    const int tries[] = {2, 4, 1, 7, 1};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Campaign *again = reopen(scratch, campaign, SAVE_QUICK);
        play(scratch, again, tries[i], i % 2 ? campaign_end_turn : campaign_delegate_turn);
        campaign_free(again);
    }
    assert_string_equal(months(scratch, campaign, SAVE_ASIDE), "8");
    campaign_free(campaign);
}

static void two_windows_on_one_campaign_each_keep_their_latest(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *one = campaign_played(1, 1);
    put(scratch, one, SAVE_AUTO);
    Campaign *other = reopen(scratch, one, SAVE_AUTO);
    for (int round = 0; round < 3; round++) {
        play(scratch, one, 1, campaign_end_turn);
        play(scratch, other, 7, campaign_delegate_turn);
    }
    assert_string_equal(months(scratch, one, SAVE_ASIDE), "4");
    campaign_free(one);
    campaign_free(other);
}

static void
an_autosave_that_is_protected_unreadable_or_added_to_is_never_rotated_out(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = campaign_played(1, 0);
    const char *paths[3];
    play(scratch, campaign, 1, campaign_end_turn);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        play(scratch, campaign, 1, campaign_end_turn);
        paths[i] = shelf_newest(&scratch->arena, scratch->folder, campaign, SAVE_AUTO);
    }
    Error error;
    write_protect(paths[0]);
    assert_done(file_replace(paths[1], (Bytes){"of a later format", 17}, &error), error);
    client_ask(&scratch->arena, paths[2], "CREATE TABLE notes (text)");
    play(scratch, campaign, 8, campaign_end_turn);
    assert_true(file_exists(paths[0]) && file_exists(paths[1]) && file_exists(paths[2]));
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_last_turns_are_kept_and_ever_fewer_of_the_years),
        cmocka_unit_test(a_thousand_years_keep_few_and_never_want_one_that_has_gone),
        SCRATCH_TEST(a_table_keeps_two_turns_of_each_seat),
        SCRATCH_TEST(twins_and_forks_keep_their_own),
        SCRATCH_TEST(a_clock_that_runs_backward_changes_no_order),
        SCRATCH_TEST(going_back_sets_aside_the_line_that_is_left_until_it_is_taken_up),
        SCRATCH_TEST(a_short_try_from_the_quicksave_is_not_set_aside_but_a_long_one_is),
        SCRATCH_TEST(two_windows_on_one_campaign_each_keep_their_latest),
        SCRATCH_TEST(an_autosave_that_is_protected_unreadable_or_added_to_is_never_rotated_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
