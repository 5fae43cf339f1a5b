/* Looking through a save and its past, and quicksaves. */
#include "app/sitting.h"
#include "base/hash.h"
#include "support/update.h"

static uint64_t game_hash(Sitting *sitting)
{
    return campaign_hash(client_campaign(sitting->client));
}

static uint64_t file_hash(Sitting *sitting)
{
    Bytes file = scratch_read(sitting->scratch, "Played.fealty");
    return hash_bytes(0, file.data, file.size);
}

static void inspect_played(Sitting *sitting, Setup setup, int months)
{
    sitting_load_played(sitting, setup, months);
    sitting_restart(sitting);
    script_click(sitting->script, "Load game");
    script_click(sitting->script, "Played/Inspect");
}

static void await_replay(Sitting *sitting)
{
    do {
        client_advance(sitting->client, 0.02F);
        script_settle(sitting->script);
    } while (script_shows(sitting->script, "Replaying"));
}

static void go_to_start(Sitting *sitting)
{
    script_tab_to(sitting->script, "timeline");
    script_key(sitting->script, UI_KEY_HOME);
    await_replay(sitting);
}

static void the_past_is_scrubbed_and_played_on_in_a_new_save(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_load_played(sitting, setup_of(1, 30), 2);
    uint64_t in_march = game_hash(sitting);
    inspect_played(sitting, setup_of(1, 30), 20);
    Script *script = sitting->script;
    uint64_t file = file_hash(sitting);
    assert_contains(script_find(script, "counsel 1/Do it")->box.disabled, "only looks");
    assert_false(script_has(script, "End month"));

    go_to_start(sitting);
    script_click(script, "later");
    script_key(script, '.');
    await_replay(sitting);
    assert_string_equal(script_words(script, "inspector/progress"), "18 months ago");
    script_click(script, "Play from here");
    assert_int_equal(client_state(sitting->client), STATE_PLAY);
    assert_int_equal(game_hash(sitting), in_march);
    sitting_show(sitting, "load");
    assert_contains(script_words(script, "campaigns"), "Forked in March 3050");
    assert_int_equal(file_hash(sitting), file);
}

static void after_an_update_a_lost_month_gives_way_to_one_that_is_kept(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_load_played(sitting, setup_of(1, 30), 12);
    uint64_t in_january = game_hash(sitting);
    sitting_load_played(sitting, setup_of(1, 30), 20);
    update_rules_of(scratch_path(sitting->scratch, "Played.fealty"), UPDATE_TELLING);
    sitting_restart(sitting);
    Script *script = sitting->script;
    script_click(script, "Load game");
    script_click(script, "Played/Inspect");
    script_click(script, "earlier");
    await_replay(sitting);
    assert_true(script_shows(script, "reached under other rules"));
    script_key(script, UI_KEY_ESCAPE);
    await_replay(sitting);
    assert_string_equal(script_words(script, "inspector/progress"), "8 months ago");
    script_click(script, "Play from here");
    assert_int_equal(game_hash(sitting), in_january);
}

static void compare_with_played(Sitting *sitting)
{
    sitting_show(sitting, "charts");
    script_click(sitting->script, "Compare with a save");
    script_click(sitting->script, "Other saves");
    script_click(sitting->script, "Played/Compare");
}

static void a_fork_is_compared_with_the_history_that_it_left(void **fixture)
{
    Sitting *sitting = *fixture;
    inspect_played(sitting, setup_of(1, 30), 70);
    Script *script = sitting->script;
    go_to_start(sitting);
    script_click(script, "later");
    script_click(script, "later");
    await_replay(sitting);
    script_click(script, "Play from here");
    compare_with_played(sitting);
    assert_true(script_shows(script, "the same until March 3050"));
    assert_contains(script_words(script, "comparison/Power"), "level");
    assert_contains(script_words(script, "ours"), "No turning point");
    assert_contains(script_words(script, "theirs"), "3055 \u00B7 ");
    script_click(script, "Close");
    script_click(script, "Back");

    script_click(script, "End month");
    script_click(script, "End month");
    uint64_t hash = game_hash(sitting), file = file_hash(sitting);
    compare_with_played(sitting);
    assert_true(script_shows(script, "part in April 3050"));
    assert_true(script_shows(script, "lead in May 3050"));
    assert_null(strstr(script_words(script, "comparison/Crowns in hand"), "level"));
    script_audit(script);
    script_key(script, UI_KEY_ESCAPE);
    assert_false(script_has(script, "comparison"));
    assert_int_equal(client_state(sitting->client), STATE_SAVES);
    assert_int_equal(game_hash(sitting), hash);
    assert_int_equal(file_hash(sitting), file);
}

static void an_ironman_game_is_not_compared_until_it_is_over(void **fixture)
{
    Sitting *sitting = *fixture;
    Setup setup = setup_of(1, 30);
    setup.ironman = true;
    sitting_load_played(sitting, setup, 2);
    compare_with_played(sitting);
    assert_true(script_shows(sitting->script, "ironman game"));
    assert_false(script_has(sitting->script, "comparison"));
}

static void any_seat_can_be_taken_and_all_can_be_known(void **fixture)
{
    Sitting *sitting = *fixture;
    Setup setup = setup_of(1, 30);
    setup.seats = 2;
    setup.seat_choices[1].house = name_from("Corvane");
    inspect_played(sitting, setup, 14);
    Script *script = sitting->script;
    const char *crowns = script_words(script, "top/Crowns");
    script_click(script, "inspector/seat");
    script_click(script, "menu/Corvane");
    assert_string_not_equal(script_words(script, "top/Crowns"), crowns);

    script_click(script, "inspector/Charts");
    assert_null(strstr(script_words(script, "Crowns in hand"), "Aurel"));
    script_click(script, "All-knowing");
    assert_contains(script_words(script, "Crowns in hand"), "Aurel");
    script_click(script, "inspector/close");
    assert_int_equal(client_state(sitting->client), STATE_SAVES);
}

static void ironman_seals_a_game_until_it_is_over(void **fixture)
{
    static const char *const controls[] = {"All-knowing", "inspector/seat", "Play from here"};
    Sitting *sitting = *fixture;
    Setup setup = {1, .systems = 20, .rivals = 1, .seats = 2, .length = 36, .ironman = true};
    inspect_played(sitting, setup, 5);
    script_click(sitting->script, "Take the seat");
    for (int i = 0; i < COUNT_OF(controls); i++)
        assert_contains(script_find(sitting->script, controls[i])->box.disabled, "ironman");
    inspect_played(sitting, setup, 36);
    for (int i = 0; i < COUNT_OF(controls); i++)
        assert_null(script_find(sitting->script, controls[i])->box.disabled);
}

static void every_page_follows_to_a_month_before_its_subject(void **fixture)
{
    Sitting *sitting = *fixture;
    inspect_played(sitting, setup_of(2, 30), 70);
    Script *script = sitting->script;
    script_resize(script, 1280, 720, 1);
    script_click(script, "All-knowing");
    EACH_CHOICE(PageKind, page) {
        sitting_show(sitting, CHOICE_KEY_OF(PageKind, page));
        script_audit(script);
        for (int round = 0; round < 3 && client_state(sitting->client) == STATE_INSPECTOR;
             round++) {
            script_wander(script, (uint64_t)page * 3 + (uint64_t)round, 12);
            client_advance(sitting->client, 0.02F);
        }
        sitting_restart(sitting);
        Error error;
        assert_done(client_inspect(sitting->client, scratch_path(sitting->scratch, "Played.fealty"),
                                   &error),
                    error);
        script = sitting->script;
        script_resize(script, 1280, 720, 1);
        script_click(script, "All-knowing");
        sitting_show(sitting, CHOICE_KEY_OF(PageKind, page));
        go_to_start(sitting);
        script_key(script, UI_KEY_END);
        await_replay(sitting);
    }
}

static void looking_back_leaves_the_game_as_it_was(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_load_played(sitting, setup_of(1, 30), 6);
    script_click(script, "counsel 1/Do it");
    uint64_t hash = game_hash(sitting);
    script_click(script, "Menu");
    script_click(script, "Look back");
    script_key(script, UI_CTRL | 'z');
    go_to_start(sitting);
    script_click(script, "inspector/close");
    assert_int_equal(game_hash(sitting), hash);
    assert_string_equal(script_words(script, "date/month"), "July 3050");
}

static void a_quicksave_is_come_back_to(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 30));
    script_key(script, UI_KEY_F1 + 8);
    assert_true(script_shows(script, "no quicksave yet"));
    script_click(script, "counsel 1/Do it");
    uint64_t hash = game_hash(sitting);
    script_key(script, UI_KEY_F1 + 4);
    script_click(script, "End month");
    script_key(script, UI_KEY_F1 + 8);
    assert_int_equal(game_hash(sitting), hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(the_past_is_scrubbed_and_played_on_in_a_new_save),
        SITTING_TEST(after_an_update_a_lost_month_gives_way_to_one_that_is_kept),
        SITTING_TEST(a_fork_is_compared_with_the_history_that_it_left),
        SITTING_TEST(an_ironman_game_is_not_compared_until_it_is_over),
        SITTING_TEST(any_seat_can_be_taken_and_all_can_be_known),
        SITTING_TEST(ironman_seals_a_game_until_it_is_over),
        SITTING_TEST(every_page_follows_to_a_month_before_its_subject),
        SITTING_TEST(looking_back_leaves_the_game_as_it_was),
        SITTING_TEST(a_quicksave_is_come_back_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
