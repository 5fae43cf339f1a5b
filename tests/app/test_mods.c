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
    return tradition_get(sitting_view(sitting)->state.content, sitting_house(sitting)->tradition)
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
    install(sitting, "{bad|My mod}", MOD_OPENING(""));
    install(sitting, "wordy",
            sitting_path(sitting,
                         "Mod(base.kinds.Mod):\n name = \"%080d\"\n description = \"%0999d\"", 0,
                         0));
    open_list(sitting);
    assert_string_equal(script_words(script, "mine/fault"),
                        "mod.nyan:4:17: unknown name 'Forgotten'");
    assert_non_null(script_find(script, "mine/tick")->box.disabled);
    assert_true(script_shows(script, "rename \"{bad|My mod}\" to \"bad_My_mod\""));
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
    const SkyView *sky = &client_scenery(sitting->client, false).behind->sky;
    assert_int_not_equal(content_find(sky->cosmos.content, DEF_STAR_CLASS, "Votive"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_mod_changes_what_setup_offers_and_the_game_that_it_founds),
        SITTING_TEST(choices_outlast_a_change_of_mods_where_they_can),
        SITTING_TEST(a_dependency_comes_and_goes_with_the_mod_that_needs_it),
        SITTING_TEST(a_broken_mod_shows_its_error_until_it_is_mended),
        SITTING_TEST(a_mod_that_clashes_with_those_chosen_stays_off),
        SITTING_TEST(a_chosen_mod_that_goes_missing_is_switched_off_with_a_word),
        SITTING_TEST(the_atlas_beneath_setup_follows_the_mods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
