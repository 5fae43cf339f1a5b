/* The settings: their screen, their file, and what they change. */
#include "app/settings_file.h"
#include "app/sitting.h"

#include <math.h>

static const Settings *settings_of(const Sitting *sitting)
{
    return client_settings(sitting->client);
}

static void start_with(Sitting *sitting, const char *text)
{
    sitting_restart(sitting);
    client_keep_settings(sitting->client, scratch_write(sitting->scratch, "settings", text));
    script_settle(sitting->script);
}

static const char *file_text(const Sitting *sitting)
{
    return scratch_read(sitting->scratch, "settings").data;
}

static void rebind(Script *script, const char *path, int key)
{
    script_click(script, path);
    script_key(script, key);
}

static void every_choice_is_kept(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    const char *path = scratch_path(sitting->scratch, "config/settings");
    client_keep_settings(sitting->client, path);
    assert_false(settings_of(sitting)->has_quality);
    static const char *const clicks[] = {
        "Settings", "window size", "1920 \u00D7 1080",     "display/Full screen", "scale",
        "125%",     "quality/Low", "Colour-blind palette", "Reduced motion"};
    for (int i = 0; i < COUNT_OF(clicks); i++)
        script_click(script, clicks[i]);
    script_tab_to(script, "music");
    script_key(script, UI_KEY_HOME);
    script_tab_to(script, "cues");
    script_key(script, UI_KEY_RIGHT);
    rebind(script, "list/undo", UI_ALT | UI_KEY_BACKSPACE);

    sitting_restart(sitting);
    client_keep_settings(sitting->client, path);
    const Settings *kept = settings_of(sitting);
    assert_true(kept->full_screen && kept->color_blind && kept->reduced_motion);
    assert_true(kept->window.width == 1920 && kept->window.height == 1080 && kept->scale == 125);
    assert_true(kept->has_quality && kept->quality == QUALITY_LOW);
    assert_int_equal(kept->keymap.keys[SHORTCUT_UNDO], UI_ALT | UI_KEY_BACKSPACE);
    assert_int_equal(client_programme(sitting->client).music, 0);
    assert_int_equal(client_programme(sitting->client).cues, 75);
}

static void the_file_may_be_written_as_people_write(void **fixture)
{
    Sitting *sitting = *fixture;
    start_with(sitting, "\uFEFFQuality=HIGH\r\n\r\n# Mine\r\n\tmusic\t=\t35 % # at night\r\n"
                        "window = \"1366 x 768\"\rfull_screen = On\nscale = 110\n"
                        "key.undo = shift - ctrl + page down\nkey.map = 2\nkey.worlds = 1");
    const Settings *read = settings_of(sitting);
    assert_false(script_has(sitting->script, "notice"));
    assert_true(read->quality == QUALITY_HIGH && read->music == 35 && read->full_screen);
    assert_int_equal(read->keymap.keys[SHORTCUT_UNDO], UI_CTRL | UI_SHIFT | UI_KEY_PAGE_DOWN);
    assert_int_equal(read->keymap.keys[SHORTCUT_MAP], '2');
    sitting_show(sitting, "settings");
    assert_string_equal(script_words(sitting->script, "window size"), "1366 \u00D7 768");
    assert_string_equal(script_words(sitting->script, "scale"), "110%");
}

static void a_bad_line_is_named_and_the_rest_are_followed(void **fixture)
{
    static const char *const faults[][2] = {
        {"quality = superb", "the quality must be low, medium or high"},
        {"musik = 5", "there is no setting \"musik\"; did you mean music?"},
        {"music: 5", "write each line like"},
        {"music = 0,5", "music must be a whole percentage from 0% to 100%"},
        {"scale = 1.5", "scale must be a whole percentage from 50% to 400%"},
        {"window = 1600", "write the size like 1600x900"},
        {"reduced_motion =", "reduced_motion must be yes or no"},
        {"key.undo = Ctrl+", "there is no key \"Ctrl+\""},
        {"key.undo = Esc", "Escape is kept"},
        {"key.undo = F5", "F5 is already the key for \u201CQuicksave\u201D"},
    };
    Sitting *sitting = *fixture;
    Settings expected = settings_usual();
    expected.cues = 10;
    expected.color_blind = expected.has_quality = true;
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Arena *arena = &sitting->scratch->arena;
        start_with(sitting,
                   sitting_path(sitting, "cues = 10\n%s\ncolour_blind = yes\n", faults[i][0]));
        assert_contains(script_words(sitting->script, "notice"),
                        sitting_path(sitting, "settings:2: %s", faults[i][1]));
        for (int setting = 0; setting < SETTING_COUNT; setting++)
            assert_string_equal(setting_text(arena, settings_of(sitting), setting),
                                setting_text(arena, &expected, setting));
    }
}

static void a_change_touches_only_its_own_line(void **fixture)
{
    Sitting *sitting = *fixture;
    start_with(sitting, "quality = low\n");
    client_set_quality(sitting->client, QUALITY_MEDIUM, false);
    sitting_show(sitting, "settings");
    scratch_write(sitting->scratch, "settings",
                  "# Edited meanwhile\r\nQuality=low # slow\r\nmusik = 5");
    script_click(sitting->script, "Reduced motion");
    assert_contains(file_text(sitting), "Quality=low");
    script_click(sitting->script, "quality/High");
    assert_string_equal(file_text(sitting), "# Edited meanwhile\r\nquality = high # slow\r\n"
                                            "musik = 5\r\nreduced_motion = yes\r\n");
}

static void a_full_disk_or_an_unreadable_file_is_shown_and_loses_nothing(void **fixture)
{
    Sitting *sitting = *fixture;
    start_with(sitting, "quality = low\n");
    script_click(sitting->script, "Settings");
    scratch_limit_file_size(4);
    script_click(sitting->script, "quality/High");
    scratch_limit_file_size(0);
    assert_contains(script_words(sitting->script, "notice"), "not saved");
    assert_string_equal(file_text(sitting), "quality = low\n");
    script_click(sitting->script, "Close");

    Bytes wide = {"\xFF\xFE#\0", 4};
    scratch_write_bytes(sitting->scratch, "settings", wide);
    script_click(sitting->script, "quality/Medium");
    assert_contains(script_words(sitting->script, "notice"), "save it as UTF-8");
    assert_file_holds(sitting->scratch, "settings", wide);
}

TEST(every_key_is_read_as_it_is_named_and_the_usual_ones_do_not_clash)
{
    Arena arena = {0};
    Error error;
    for (int key = ' '; key < UI_KEY_F1 + 12; key = key == '~' ? UI_KEY_TAB : key + 1)
        if (key != '=' && (key < 'A' || key > 'Z')) {
            assert_int_equal(ui_key_named(ui_key_spelling(&arena, key)), key);
            assert_int_equal(ui_key_named(ui_key_spelling(&arena, UI_MODIFIERS | key)),
                             UI_MODIFIERS | key);
        }
    arena_free(&arena);
    Keymap usual = keymap_usual();
    EACH_CHOICE(Shortcut, shortcut) {
        assert_int_not_equal(usual.keys[shortcut], 0);
        assert_done(keymap_allows(&usual, shortcut, usual.keys[shortcut], &error), error);
    }
}

static void a_key_is_rebound_from_the_games_menu_and_named_everywhere(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(1, 20));
    script_click(script, "Menu");
    script_click(script, "menu/Settings");
    rebind(script, "list/end_month", UI_CTRL | 'n');
    rebind(script, "list/quickload", 'l');
    rebind(script, "list/help", 'h');
    script_click(script, "settings/Back");

    script_key(script, UI_KEY_ENTER);
    assert_string_equal(script_words(script, "date/month"), "January 3050");
    script_key(script, UI_CTRL | 'n');
    assert_string_equal(script_words(script, "date/month"), "February 3050");
    script_hover(script, "End month");
    assert_contains(script_words(script, "End month/tooltip"), "(Ctrl+N)");
    script_key(script, UI_KEY_F1 + 4);
    assert_contains(script_words(script, "remark"), "L comes back here");
    script_key(script, 'h');
    assert_contains(script_words(script, "help"), "Ctrl+S, F5, L");
}

static void a_clash_is_refused_with_its_reason_and_keys_can_be_reset(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    script_resize(script, 1280, 720, 1);
    script_click(script, "Settings");
    rebind(script, "list/save", UI_KEY_ENTER);
    assert_contains(script_words(script, "refusal"),
                    "Enter is already the key for \u201CEnd the month");
    script_key(script, UI_KEY_TAB);
    assert_contains(script_words(script, "refusal"), "Tab is kept");
    script_audit(script);
    script_key(script, UI_KEY_ESCAPE);
    assert_string_equal(script_words(script, "list/save"), "Ctrl+S");

    script_tab_to(script, "list/show_all");
    script_key(script, UI_KEY_ENTER);
    script_key(script, UI_MODIFIERS | UI_KEY_PAGE_DOWN);
    assert_true(script_shows(script, "Ctrl+Alt+Shift+Page Down"));
    script_audit(script);
    script_click(script, "Reset keys");
    assert_int_equal(settings_of(sitting)->keymap.keys[SHORTCUT_SHOW_ALL], UI_KEY_HOME);
}

/* As an eye with no green cones sees it (Vienot, Brettel and Mollon, 1999): yellow, and blue. */
static Point seen_without_green(Color color)
{
    float linear[3];
    for (int i = 0; i < 3; i++)
        linear[i] = powf((float)(color >> (24 - 8 * i) & 0xFF) / 255, 2.2F);
    float yellow = 0.29275F * linear[0] + 0.70725F * linear[1];
    float blue = 0.02234F * (linear[1] - linear[0]) + linear[2];
    return (Point){powf(yellow, 1 / 2.2F), powf(fmaxf(blue, 0), 1 / 2.2F)};
}

static float apart(Color one, Color other)
{
    Point a = seen_without_green(one), b = seen_without_green(other);
    return hypotf(a.x - b.x, a.y - b.y);
}

TEST(the_colour_blind_palette_can_be_told_apart_without_green)
{
    const Palette palette = PALETTE_COLOR_BLIND;
    const float plainly = 0.19F;
    assert_true(apart(ui_recolor(palette, UI_COLOR_GOOD), ui_recolor(palette, UI_COLOR_BAD)) >
                3 * apart(UI_COLOR_GOOD, UI_COLOR_BAD));
    for (int one = 0; one < 5; one++)
        for (int other = 0; other < one; other++) {
            assert_true(apart(map_support_color(one * PERCENT(20), palette),
                              map_support_color(other * PERCENT(20), palette)) > plainly);
            assert_true(apart(map_trade_color(one, palette), map_trade_color(other, palette)) >
                        plainly);
        }
}

static bool draws_in(const Script *script, Color color)
{
    EACH(command, script->drawn)
        if (command->color == color)
            return true;
    return false;
}

static void the_palette_reaches_the_panels_the_map_and_its_legend(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_load_played(sitting, setup_of(1, 20), 2);
    script_click(script, "mode/Support");
    assert_true(draws_in(script, UI_COLOR_GOOD));
    sitting_show(sitting, "settings");
    script_click(script, "Colour-blind palette");
    script_click(script, "settings/Back");

    assert_false(draws_in(script, UI_COLOR_GOOD) || draws_in(script, UI_COLOR_BAD));
    assert_true(draws_in(script, ui_recolor(PALETTE_COLOR_BLIND, UI_COLOR_GOOD)));
    Color home = map_support_color(known_map_support(sitting_snapshot(sitting), (SystemId){1}),
                                   PALETTE_COLOR_BLIND);
    assert_int_equal(client_backdrop(sitting->client)->map->systems.items[0].territory, home);
    assert_true(draws_in(script, home));
}

/* As the main loop does for each frame that it draws. */
static Movement pass(Sitting *sitting, float seconds)
{
    client_advance(sitting->client, seconds);
    script_settle(sitting->script);
    assert_null(client_scenery(sitting->client, true).before);
    return client_advance(sitting->client, 0);
}

static void with_reduced_motion_the_view_cuts_and_then_rests(void **fixture)
{
    Sitting *sitting = *fixture;
    start_with(sitting, "reduced_motion = yes\n");
    const Backdrop *backdrop = client_backdrop(sitting->client);
    assert_int_equal(pass(sitting, 1), MOVEMENT_NONE);

    sitting_found(sitting, setup_of(1, 20));
    pass(sitting, 0);
    float span = backdrop->camera->shot.span;
    script_key(sitting->script, '+');
    assert_int_equal(client_advance(sitting->client, 0), MOVEMENT_BRISK);
    assert_true(backdrop->camera->shot.span < 0.9F * span);
    assert_int_equal(pass(sitting, 0), MOVEMENT_NONE);

    sitting_show(sitting, "planet");
    assert_false(backdrop->is_arriving);
    float spin = backdrop->globes[0].camera.spin;
    assert_int_equal(pass(sitting, 1), MOVEMENT_NONE);
    assert_true(backdrop->globes[0].camera.spin == spin);

    sitting_show(sitting, "atlas");
    pass(sitting, 0);
    script_settle(sitting->script);
    script_click(sitting->script, "landmark 1/visit");
    pass(sitting, 0);
    assert_false(script_has(sitting->script, "flight"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(every_choice_is_kept),
        SITTING_TEST(the_file_may_be_written_as_people_write),
        SITTING_TEST(a_bad_line_is_named_and_the_rest_are_followed),
        SITTING_TEST(a_change_touches_only_its_own_line),
        SITTING_TEST(a_full_disk_or_an_unreadable_file_is_shown_and_loses_nothing),
        cmocka_unit_test(every_key_is_read_as_it_is_named_and_the_usual_ones_do_not_clash),
        SITTING_TEST(a_key_is_rebound_from_the_games_menu_and_named_everywhere),
        SITTING_TEST(a_clash_is_refused_with_its_reason_and_keys_can_be_reset),
        cmocka_unit_test(the_colour_blind_palette_can_be_told_apart_without_green),
        SITTING_TEST(the_palette_reaches_the_panels_the_map_and_its_legend),
        SITTING_TEST(with_reduced_motion_the_view_cuts_and_then_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
