/* Choosing mods at setup. */
#include "app/sitting.h"
#include "base/text.h"

#include <stdio.h>

static void install(Sitting *sitting, const char *folder, const char *text)
{
    scratch_write(sitting->scratch, sitting_path(sitting, SCRATCH_MODS "/%s/mod.nyan", folder),
                  text);
}

static void open_list(Sitting *sitting)
{
    script_click(sitting->script, "New game");
    script_click(sitting->script, "Choose mods");
}

static void choose_pilgrims(Script *script)
{
    script_click(script, "setup/form/tradition");
    script_click(script, "traditions/Pilgrims");
    script_click(script, "Done");
}

/* Founds a small game from the setup form, and returns the keys of its mods. */
static const char *found(Sitting *sitting)
{
    script_click(sitting->script, "size/Small");
    script_click(sitting->script, "Take the throne");
    Text keys = {0};
    EACH(key, campaign_info(client_campaign(sitting->client)).mods)
        text_printf(&keys, "%s ", *key);
    return text_finish(&keys, &sitting->scratch->arena);
}

static const char *own_tradition(const Sitting *sitting)
{
    return tradition_get(sitting_snapshot(sitting)->state.content,
                         sitting_house(sitting)->tradition)
        ->key;
}

static void a_mod_changes_what_setup_offers_and_the_game_that_it_founds(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    script_click(script, "New game");
    script_click(script, "setup/form/tradition");
    assert_false(script_has(script, "traditions/Pilgrims"));
    script_click(script, "Done");
    script_click(script, "Choose mods");
    assert_contains(script_words(script, "pilgrim_roads"), "Pilgrim roads 1.0 Votive stars");
    script_click(script, "pilgrim_roads/tick");
    script_click(script, "Back");

    assert_contains(script_words(script, "mod_line"), "With Pilgrim roads");
    choose_pilgrims(script);
    script_click(script, "neighbourhood");
    script_click(script, "The old road");
    assert_string_equal(found(sitting), "pilgrim_roads ");
    assert_string_equal(own_tradition(sitting), "pilgrims");
}

static void choices_outlast_a_change_of_mods_where_they_can(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    install(sitting, "odd",
            MOD_OPENING("") "Odd(base.kinds.Tradition):\n key = \"odd\"\n name = \"Odd\"\n"
                            " description = \"Odd.\"\n");
    open_list(sitting);
    script_click(script, "odd/tick");
    script_click(script, "pilgrim_roads/tick");
    script_click(script, "Back");
    choose_pilgrims(script);

    script_click(script, "Choose mods");
    script_click(script, "odd/tick");
    script_click(script, "Back");
    assert_string_equal(script_words(script, "setup/form/tradition"), "Pilgrims");

    script_click(script, "Choose mods");
    script_click(script, "pilgrim_roads/tick");
    script_click(script, "Back");
    assert_string_equal(found(sitting), "");
    assert_int_equal(sitting_house(sitting)->tradition.n, 1);
}

static void a_dependency_comes_and_goes_with_the_mod_that_needs_it(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    open_list(sitting);
    assert_contains(script_words(script, "long_winter"), "Needs Lean years 1.1 or later.");
    script_click(script, "long_winter/tick");
    assert_string_equal(script_find(script, "lean_years/tick")->box.disabled,
                        "Needed by The long winter");
    assert_string_equal(script_words(script, "order"), "Lean years, The long winter");
    script_click(script, "long_winter/tick");
    assert_null(script_find(script, "lean_years/tick")->box.disabled);

    script_click(script, "long_winter/tick");
    script_click(script, "Back");
    assert_string_equal(found(sitting), "lean_years long_winter ");
}

static void a_broken_mod_shows_its_error_until_it_is_mended(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    install(sitting, "mine", MOD_OPENING("Forgotten"));
    scratch_write(sitting->scratch, SCRATCH_MODS "/{bad|My mod}.zip", "");
    install(sitting, "wordy",
            sitting_path(sitting,
                         "Mod(base.kinds.Mod):\n name = \"%080d\"\n description = \"%0999d\"", 0,
                         0));
    open_list(sitting);
    assert_string_equal(script_words(script, "mine/fault"),
                        "mod.nyan:4:17: unknown name 'Forgotten'");
    assert_non_null(script_find(script, "mine/tick")->box.disabled);
    assert_contains(script_words(script, "bad_my_mod_zip/fault"), "{bad|My mod}.zip is an archive");
    script_click(script, "wordy/tick");
    script_click(script, "long_winter/tick");
    script_resize(script, 1280, 720, 1);
    script_audit(script);

    install(sitting, "mine", MOD_OPENING(""));
    script_click(script, "Reload");
    script_click(script, "mine/tick");
    script_click(script, "Back");
    script_audit(script);
    assert_string_equal(found(sitting), "wordy lean_years long_winter mine ");
}

static void a_mod_that_clashes_with_those_chosen_stays_off(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    install(sitting, "rival",
            MOD_OPENING("") "Same(base.kinds.EdictKind):\n key = \"pilgrimage\"\n name = \"Go\"\n"
                            " description = \"Go.\"\n");
    open_list(sitting);
    script_click(script, "pilgrim_roads/tick");
    script_click(script, "rival/tick");
    assert_contains(script_words(script, "rival/fault"), "has the key \"pilgrimage\"");
    script_click(script, "Back");
    assert_string_equal(found(sitting), "pilgrim_roads ");
}

static void a_chosen_mod_that_goes_missing_is_switched_off_with_a_word(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    const char *file = scratch_write(sitting->scratch, "work/mine/mod.nyan", MOD_OPENING(""));
    const char *folder = scratch_path(sitting->scratch, "work/mine/");
    Error error;
    assert_done(client_choose_mods(sitting->client, (Paths){&folder, 1}, &error), error);
    open_list(sitting);
    assert_null(script_find(script, "mine/tick")->box.disabled);
    script_click(script, "Back");
    assert_string_equal(found(sitting), "mine ");

    assert_int_equal(remove(file), 0);
    sitting_show(sitting, "title");
    script_click(script, "New game");
    assert_true(script_shows(script, "have been switched off"));
    script_key(script, UI_KEY_ESCAPE);
    assert_string_equal(found(sitting), "");
}

static void relaunch(Sitting *sitting, const char *given)
{
    Error error;
    sitting_restart(sitting);
    if (given)
        assert_done(client_choose_mods(sitting->client, (Paths){&given, 1}, &error), error);
    client_keep_settings(sitting->client, scratch_path(sitting->scratch, "settings"));
    script_settle(sitting->script);
}

static const char *settings_text(Sitting *sitting)
{
    return scratch_read(sitting->scratch, "settings").data;
}

static void ticked_mods_are_remembered_in_their_order(void **fixture)
{
    Sitting *sitting = *fixture;
    install(sitting, "my-mod-1.1", MOD_OPENING(""));
    relaunch(sitting, NULL);
    open_list(sitting);
    static const char *const ticks[] = {"pilgrim_roads/tick", "my_mod/tick", "long_winter/tick",
                                        "pilgrim_roads/tick"};
    for (int i = 0; i < COUNT_OF(ticks); i++)
        script_click(sitting->script, ticks[i]);
    assert_string_equal(settings_text(sitting), "mods = my_mod, long_winter\n");

    assert_int_equal(rename(scratch_path(sitting->scratch, SCRATCH_MODS "/my-mod-1.1"),
                            scratch_path(sitting->scratch, SCRATCH_MODS "/my-mod-1.2")),
                     0);
    relaunch(sitting, NULL);
    script_click(sitting->script, "New game");
    assert_contains(script_words(sitting->script, "mod_line"), "With An extra, Lean years, The");
    assert_string_equal(found(sitting), "my_mod lean_years long_winter ");
}

static void a_remembered_mod_that_is_gone_or_broken_is_told_of_once(void **fixture)
{
    Sitting *sitting = *fixture;
    install(sitting, "broken", MOD_OPENING("Lost"));
    scratch_write(sitting->scratch, "settings", "musik = 3\nMods = gone,Lean Years , broken,\n");
    relaunch(sitting, NULL);
    assert_contains(script_words(sitting->script, "notice"), "there is no setting \"musik\"");
    assert_contains(settings_text(sitting), "gone");
    script_key(sitting->script, UI_KEY_ESCAPE);
    script_click(sitting->script, "New game");
    const char *notice = script_words(sitting->script, "notice");
    assert_contains(notice, "gone: there is no mod \"gone\"");
    assert_contains(notice, "unknown name 'Lost'");
    script_key(sitting->script, UI_KEY_ESCAPE);
    assert_string_equal(found(sitting), "lean_years ");
    assert_string_equal(settings_text(sitting), "musik = 3\nmods = Lean Years\n");
}

static void a_mod_given_as_an_option_is_for_that_run_alone(void **fixture)
{
    Sitting *sitting = *fixture;
    install(sitting, "mine", MOD_OPENING(""));
    scratch_write(sitting->scratch, "settings", "mods = lean_years\n");
    relaunch(sitting, "pilgrim_roads");
    open_list(sitting);
    script_click(sitting->script, "mine/tick");
    script_click(sitting->script, "Back");
    assert_string_equal(found(sitting), "pilgrim_roads mine ");
    assert_string_equal(settings_text(sitting), "mods = lean_years, mine\n");
}

static void a_file_that_is_not_read_is_named_in_the_list(void **fixture)
{
    Sitting *sitting = *fixture;
    install(sitting, "mine", MOD_OPENING(""));
    scratch_write(sitting->scratch, SCRATCH_MODS "/mine/more.zip", "");
    open_list(sitting);
    assert_contains(script_words(sitting->script, "mine"), "more.zip: this archive is not read");
    script_click(sitting->script, "mine/tick");
    script_click(sitting->script, "Back");
    assert_true(script_shows(sitting->script, "files are not read"));
    script_audit(sitting->script);
}

static void a_scenario_that_was_not_unpacked_is_offered_with_the_remedy(void **fixture)
{
    Sitting *sitting = *fixture;
    scratch_write(sitting->scratch, "data/fealty/scenarios/tale.zip", "");
    relaunch(sitting, NULL);
    script_click(sitting->script, "tale_zip");
    assert_contains(script_words(sitting->script, "notice"), "tale.zip is an archive; unpack it");
}

static void the_atlas_beneath_setup_follows_the_mods(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_show(sitting, "atlas");
    sitting_show(sitting, "mods");
    client_scenery(sitting->client, false);
    script_click(script, "pilgrim_roads/tick");
    client_advance(sitting->client, 1);
    script_click(script, "Back");
    script_click(script, "Back");
    assert_int_equal(client_state(sitting->client), STATE_ATLAS);
    const SkyCamera *sky = &client_scenery(sitting->client, false).behind->sky;
    assert_int_not_equal(content_find(sky->cosmos.content, DEF_STAR_CLASS, "Votive"), 0);
}

static void a_save_says_which_patch_it_has_dropped(void **fixture)
{
    Sitting *sitting = *fixture;
    const char *path = scratch_path(sitting->scratch, "old.fealty");
    save_with_stale_mod(path);
    Error error;
    assert_done(client_load(sitting->client, path, &error), error);
    script_settle(sitting->script);
    assert_contains(script_words(sitting->script, "notice"),
                    "extra/mod.nyan:6:5: 'jesters' is dropped");
    script_click(sitting->script, "notice/Close");
    assert_false(script_has(sitting->script, "notice"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_save_says_which_patch_it_has_dropped),
        SITTING_TEST(a_mod_changes_what_setup_offers_and_the_game_that_it_founds),
        SITTING_TEST(choices_outlast_a_change_of_mods_where_they_can),
        SITTING_TEST(a_dependency_comes_and_goes_with_the_mod_that_needs_it),
        SITTING_TEST(a_broken_mod_shows_its_error_until_it_is_mended),
        SITTING_TEST(a_mod_that_clashes_with_those_chosen_stays_off),
        SITTING_TEST(a_chosen_mod_that_goes_missing_is_switched_off_with_a_word),
        SITTING_TEST(ticked_mods_are_remembered_in_their_order),
        SITTING_TEST(a_remembered_mod_that_is_gone_or_broken_is_told_of_once),
        SITTING_TEST(a_mod_given_as_an_option_is_for_that_run_alone),
        SITTING_TEST(a_file_that_is_not_read_is_named_in_the_list),
        SITTING_TEST(a_scenario_that_was_not_unpacked_is_offered_with_the_remedy),
        SITTING_TEST(the_atlas_beneath_setup_follows_the_mods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
