/* The state machine: setting up, saving, loading, handing over and leaving. */
#include "app/sitting.h"

static uint64_t game_hash(const Sitting *sitting)
{
    return campaign_hash(client_campaign(sitting->client));
}

static void retype(Script *script, const char *field, const char *text)
{
    script_click(script, field);
    script_key(script, UI_CTRL | 'a');
    script_paste(script, text);
}

static void setup_founds_the_game_that_was_chosen(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    assert_non_null(script_find(script, "Load game")->box.disabled);
    script_click(script, "New game");
    retype(script, "house", "  {bad|\u00C6r\u00F8}  ");
    script_click(script, "setup/form/tradition");
    script_click(script, "emblems/Key");
    script_click(script, "traditions/Masons");
    assert_true(script_find(script, "emblems/Sun")->box.selected);
    script_click(script, "emblems/Hammer");
    script_click(script, "Done");
    script_click(script, "size/Small");
    script_click(script, "length/5 years");
    retype(script, "seed", "soon");
    assert_contains(script_find(script, "Take the throne")->box.disabled, "whole number");
    retype(script, "seed", " 42 ");
    script_click(script, "Take the throne");

    const State *state = &sitting_snapshot(sitting)->state;
    assert_int_equal(campaign_info(client_campaign(sitting->client)).seed, 42);
    assert_int_equal(state_count(state, TABLE_SYSTEM), 60);
    assert_int_equal(state_game(state)->length, 60);
    assert_string_equal(tradition_get(state->content, sitting_house(sitting)->tradition)->key,
                        "masons");
    assert_string_equal(emblem_get(state->content, sitting_house(sitting)->emblem)->key, "hammer");

    /* The name stays text, though it looks like markup. */
    script_key(script, '9');
    assert_contains(script_words(script, "book"), "{bad|\u00C6r\u00F8}");
}

static void the_place_is_chosen_with_a_preview_and_matters(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    script_click(script, "New game");
    assert_contains(script_words(script, "place"), "Spiral arm");
    Rect galaxy = script_find(script, "galaxy")->rect;
    script_click_at(script, (Point){galaxy.x + 1, galaxy.y + 1});
    assert_contains(script_find(script, "Take the throne")->box.disabled, "too few stars");
    script_click_at(script, (Point){rect_center(galaxy).x + 4, rect_center(galaxy).y});
    assert_contains(script_words(script, "place"), "Bulge");

    script_click(script, "neighbourhood");
    script_click(script, "The halo");
    script_click(script, "Take the throne");
    const State *state = &sitting_snapshot(sitting)->state;
    const System *home = system_get(state, (SystemId){1});
    assert_string_equal(zone_get(state->content, home->zone)->key, "halo");
    Fixed metallicity = 0;
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM))
        metallicity += system_get(state, id)->metallicity / state_count(state, TABLE_SYSTEM);
    assert_true(metallicity < -FIXED_ONE);
}

static void a_save_of_any_title_loads_with_its_orders(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 20));
    script_click(sitting->script, "counsel 1/Do it");
    script_key(sitting->script, UI_CTRL | 's');
    retype(sitting->script, "save/name", "../\u0160t\u011Bp\u00E1n");
    script_click(sitting->script, "Save");
    uint64_t saved = game_hash(sitting);

    sitting_restart(sitting);
    script_click(sitting->script, "Load game");
    script_click(sitting->script, "../\u0160t\u011Bp\u00E1n");
    assert_int_equal(game_hash(sitting), saved);
    script_click(sitting->script, "ordered/Undo");
    assert_int_not_equal(game_hash(sitting), saved);
}

static void quitting_loses_nothing(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 20));
    for (int month = 0; month < 5; month++) {
        end_month(sitting->script);
        client_await_autosave(sitting->client);
    }
    script_click(sitting->script, "counsel 1/Do it");
    uint64_t left = game_hash(sitting);
    script_key(sitting->script, UI_KEY_ESCAPE);
    script_click(sitting->script, "menu/Quit");
    assert_true(client_is_done(sitting->client));

    sitting_restart(sitting);
    script_click(sitting->script, "Continue");
    assert_int_equal(game_hash(sitting), left);
}

static void a_full_disk_is_shown_and_stops_a_quit_once(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 20));
    scratch_limit_file_size(1000);
    end_month(sitting->script);
    client_await_autosave(sitting->client);
    script_settle(sitting->script);
    const char *notice = script_words(sitting->script, "notice");
    client_quit(sitting->client);
    bool stayed = !client_is_done(sitting->client);
    client_quit(sitting->client);
    scratch_limit_file_size(0);

    assert_contains(notice, "not saved");
    assert_true(stayed);
    assert_true(client_is_done(sitting->client));
    assert_string_equal(scratch_listing(sitting->scratch), "");
}

static void a_damaged_save_is_listed_as_such(void **fixture)
{
    Sitting *sitting = *fixture;
    scratch_write(sitting->scratch, "Junk.fealty", "not a save");
    sitting_restart(sitting);
    assert_false(script_has(sitting->script, "Continue"));
    script_click(sitting->script, "Load game");
    assert_contains(script_find(sitting->script, "Junk/card")->box.disabled, "not a Fealty save");
    script_key(sitting->script, UI_KEY_ESCAPE);
    assert_int_equal(client_state(sitting->client), STATE_TITLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(setup_founds_the_game_that_was_chosen),
        SITTING_TEST(the_place_is_chosen_with_a_preview_and_matters),
        SITTING_TEST(a_save_of_any_title_loads_with_its_orders),
        SITTING_TEST(quitting_loses_nothing),
        SITTING_TEST(a_full_disk_is_shown_and_stops_a_quit_once),
        SITTING_TEST(a_damaged_save_is_listed_as_such),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
