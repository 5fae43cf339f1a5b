/* Long work, which the window watches and can stop. */
#include "app/sitting.h"
#include "app/worker.h"

/* Frames go by, with no waiting, for as long as the client is busy or until it shows that. */
static void run_frames(Sitting *sitting, bool until_shown)
{
    while (client_is_busy(sitting->client) &&
           !(until_shown && script_has(sitting->script, "labour"))) {
        client_advance(sitting->client, 0.5F);
        script_settle(sitting->script);
    }
}

static void count_until_stopped(void *counted, Progress progress)
{
    while (progress_report(progress, 1, 4))
        SDL_Delay(1);
    *(bool *)counted = true;
}

static void an_worker_runs_until_it_is_stopped(void **fixture)
{
    (void)fixture;
    Worker worker = {0};
    bool ended = false;
    worker_start(&worker, count_until_stopped, &ended);
    assert_false(worker_await(&worker, 5));
    worker_stop(&worker);
    assert_true(worker_await(&worker, WORKER_FOR_EVER));
    assert_true(ended && !worker_is_under_way(&worker) && worker.share == 0.25F);
}

static void choose_systems(Script *script, const char *systems)
{
    script_click(script, "systems");
    script_key(script, UI_CTRL | 'a');
    script_type(script, systems);
}

static void a_founding_is_shown_and_can_be_cancelled(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    client_set_patience(sitting->client, 0);
    script_click(script, "New game");
    choose_systems(script, "20001");
    assert_contains(script_find(script, "Take the throne")->box.disabled, "20000");
    choose_systems(script, "20000");
    script_click(script, "Take the throne");
    assert_false(client_takes_input(sitting->client));
    run_frames(sitting, true);
    assert_true(client_takes_input(sitting->client));
    assert_true(script_shows(script, "Founding the realm"));
    script_audit(script);
    script_click(script, "labour/Cancel");
    run_frames(sitting, false);
    assert_int_equal(client_state(sitting->client), STATE_SETUP);
    assert_null(client_campaign(sitting->client));

    choose_systems(script, "37");
    script_click(script, "Take the throne");
    run_frames(sitting, false);
    assert_int_equal(state_count(&sitting_snapshot(sitting)->state, TABLE_SYSTEM), 37);
}

static uint64_t play_with_keys(Sitting *sitting)
{
    static const int keys[] = {UI_KEY_ENTER, UI_KEY_F1 + 4, UI_KEY_ENTER, UI_KEY_F1 + 8,
                               UI_KEY_ENTER};
    sitting_found(sitting, setup_of(4, 300));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        script_key(sitting->script, keys[i]);
        run_frames(sitting, false);
    }
    assert_int_equal(campaign_info(client_campaign(sitting->client)).month, 2);
    return campaign_hash(client_campaign(sitting->client));
}

static void the_game_is_the_same_if_frames_do_not_wait(void **fixture)
{
    Sitting *sitting = *fixture;
    uint64_t waited_for = play_with_keys(sitting);
    client_set_patience(sitting->client, 0);
    assert_int_equal(play_with_keys(sitting), waited_for);
}

static void quitting_in_the_middle_of_a_month_keeps_it(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(4, 300));
    client_set_patience(sitting->client, 0);
    script_key(sitting->script, UI_KEY_ENTER);
    client_quit(sitting->client);
    run_frames(sitting, false);
    assert_true(client_is_done(sitting->client));
    sitting_restart(sitting);
    script_click(sitting->script, "Continue");
    assert_int_equal(campaign_info(client_campaign(sitting->client)).month, 1);
}

static void a_replay_can_be_stopped_on_its_way(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_load_played(sitting, setup_of(4, 60), 30);
    sitting_show(sitting, "inspector");
    client_set_patience(sitting->client, 0);
    script_click(script, "earlier");
    script_click(script, "Stop here");
    assert_string_equal(script_words(script, "inspector/progress"), "The present");
    script_click(script, "earlier");
    while (script_has(script, "Stop here")) {
        client_advance(sitting->client, 0.02F);
        script_settle(script);
    }
    assert_string_equal(script_words(script, "inspector/progress"), "1 month ago");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_worker_runs_until_it_is_stopped),
        SITTING_TEST(a_founding_is_shown_and_can_be_cancelled),
        SITTING_TEST(the_game_is_the_same_if_frames_do_not_wait),
        SITTING_TEST(quitting_in_the_middle_of_a_month_keeps_it),
        SITTING_TEST(a_replay_can_be_stopped_on_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
