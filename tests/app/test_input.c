/* SDL's events on their way to the client, and the pace of its frames. */
#include "app/graphics.h"
#include "app/input.h"
#include "app/pacing.h"
#include "app/sitting.h"
#include "ui/checks.h"

static const Keymap *keymap_of(const Sitting *sitting)
{
    return &client_settings(sitting->client)->keymap;
}

static void send_event(const Sitting *sitting, SDL_Event event, float points)
{
    input_send(sitting->script->ui, &event, keymap_of(sitting), points);
    script_settle(sitting->script);
}

static SDL_Event key_event(SDL_Keysym key, bool held)
{
    return (SDL_Event){.key = {SDL_KEYDOWN, .repeat = held, .keysym = key}};
}

static void rebind(const Sitting *sitting, Shortcut shortcut, int key)
{
    Settings settings = *client_settings(sitting->client);
    settings.keymap.keys[shortcut] = key;
    client_change_settings(sitting->client, &settings, false);
}

/* Whether some key gives it, on a layout whose keys from SDL_SCANCODE_A on bear these. */
static bool can_type(const wchar_t *layout, int key)
{
    for (int place = 0; layout[place]; place++)
        if (input_key((SDL_Keysym){SDL_SCANCODE_A + place, layout[place]}) == key)
            return true;
    return false;
}

TEST(every_usual_key_is_there_on_french_german_and_russian_keyboards)
{
    static const wchar_t *const layouts[] = {
        L"abcdefghijklmnopqrstuvwxyz1234567890\r\033\b\t -=[]\\\\;'`,./",
        L"qbcdefghijkl,noparstuvzxyw&é\"'(-è_çà\r\033\b\t )=^$**mù²;:!",
        L"abcdefghijklmnopqrstuvwxzy1234567890\r\033\b\t ß´ü+##öä^,.-",
        L"фисвуапршолдьтщзйкыегмцчня1234567890\r\033\b\t -=хъ\\\\жэёбю.",
    };
    for (int i = 0; i < COUNT_OF(layouts); i++)
        EACH_CHOICE(Shortcut, shortcut) {
            int key = shortcut_info(shortcut).usual_key & ~UI_MODIFIERS;
            bool is_spare = shortcut == SHORTCUT_FIND_TOO;
            if (key < UI_KEY_TAB && !is_spare && !can_type(layouts[i], key))
                fail_msg("layout %d has no %c", i, key);
        }
}

TEST(letters_go_by_what_they_bear_and_digits_by_place)
{
    assert_int_equal(input_key((SDL_Keysym){SDL_SCANCODE_1, '&'}), '1');
    assert_int_equal(input_key((SDL_Keysym){SDL_SCANCODE_W, 'z', KMOD_LCTRL}), UI_CTRL | 'z');
    assert_int_equal(input_key((SDL_Keysym){SDL_SCANCODE_Z, 0x44F, KMOD_RCTRL}), UI_CTRL | 'z');
    assert_int_equal(input_key((SDL_Keysym){SDL_SCANCODE_EQUALS, '=', KMOD_LSHIFT}), '+');
    assert_int_equal(input_key((SDL_Keysym){SDL_SCANCODE_F9, SDLK_F9}), UI_KEY_F1 + 8);
    assert_int_equal(input_key((SDL_Keysym){SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_LSHIFT}), 0);
}

static void click_at_unit(const Sitting *sitting, Point unit, Uint8 button, float points)
{
    SDL_MouseButtonEvent event = {SDL_MOUSEBUTTONDOWN, .button = button, .state = SDL_PRESSED,
                                  .clicks = 1,         .x = (int)unit.x, .y = (int)unit.y};
    send_event(sitting, (SDL_Event){.button = event}, points);
    event.type = SDL_MOUSEBUTTONUP;
    event.state = SDL_RELEASED;
    send_event(sitting, (SDL_Event){.button = event}, points);
}

static void clicks_land_where_a_unit_is_several_pixels(void **fixture)
{
    static const float scales[] = {1, 1.5F, 2};
    Sitting *sitting = *fixture;
    for (int density = 1; density <= 2; density++)
        for (int i = 0; i < COUNT_OF(scales); i++) {
            float scale = scales[i], units = scale / (float)density; /* to a point */
            script_resize(sitting->script, 1280, 720, scale);
            Point at = script_reach(sitting->script, "Settings");
            click_at_unit(sitting, (Point){at.x * units, at.y * units}, SDL_BUTTON_LEFT,
                          input_points((int)(1280 * scale), (int)(1280 * units), scale));
            assert_int_equal(client_state(sitting->client), STATE_SETTINGS);
            script_key(sitting->script, UI_KEY_ESCAPE);
        }
}

TEST(no_chosen_scale_pushes_a_screen_out_of_the_window)
{
    assert_true(graphics_scale(3840, 2160, 0) == 2);
    assert_true(graphics_scale(1920, 1080, 125) == 1.25F);
    assert_true(graphics_scale(1920, 1080, 300) == 1.5F);
    assert_true(graphics_scale(1, 1, 300) == 0.5F);
}

static void a_held_key_ends_one_month_whichever_key_it_is(void **fixture)
{
    static const SDL_Keysym keys[] = {{SDL_SCANCODE_RETURN, SDLK_RETURN}, {SDL_SCANCODE_N, 'n'}};
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 20));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rebind(sitting, SHORTCUT_END_MONTH, input_key(keys[i]));
        for (int press = 0; press < 3; press++)
            send_event(sitting, key_event(keys[i], press > 0), 1);
        assert_int_equal(campaign_info(client_campaign(sitting->client)).month, i + 1);
    }
}

static void the_mouses_back_button_outlives_a_change_of_key(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 20));
    rebind(sitting, SHORTCUT_BACK, UI_KEY_BACKSPACE);
    script_click(sitting->script, "tabs/Worlds");
    click_at_unit(sitting, (Point){0}, SDL_BUTTON_X1, 1);
    assert_true(script_has(sitting->script, "play/map"));
}

static bool takes_picture(const Sitting *sitting, SDL_Keysym key)
{
    SDL_Event event = key_event(key, false);
    return input_is_shortcut(sitting->script->ui, &event, keymap_of(sitting), SHORTCUT_SCREENSHOT);
}

static void the_windows_own_keys_give_way_to_typing_and_rebinding(void **fixture)
{
    const SDL_Keysym f12 = {SDL_SCANCODE_F12, SDLK_F12}, letter = {SDL_SCANCODE_P, 'p'};
    Sitting *sitting = *fixture;
    sitting_show(sitting, "settings");
    assert_true(takes_picture(sitting, f12));
    script_click(sitting->script, "list/save");
    assert_false(takes_picture(sitting, f12));
    script_key(sitting->script, UI_KEY_ESCAPE);

    sitting_show(sitting, "setup");
    script_click(sitting->script, "seed");
    assert_true(takes_picture(sitting, f12));
    rebind(sitting, SHORTCUT_SCREENSHOT, 'p');
    assert_false(takes_picture(sitting, letter));
    script_key(sitting->script, UI_KEY_ESCAPE);
    assert_true(takes_picture(sitting, letter));
}

static void a_long_composition_has_every_key_until_its_text_comes(void **fixture)
{
    static const char composed[] = "わたしのなまえはほしのていこく";
    const SDL_Keysym f12 = {SDL_SCANCODE_F12, SDLK_F12};
    Sitting *sitting = *fixture;
    Ui *ui = sitting->script->ui;
    sitting_show(sitting, "setup");
    script_click(sitting->script, "house");
    SDL_Event editing = {.editExt = {SDL_TEXTEDITING_EXT, .start = -1}};
    editing.editExt.text = SDL_strdup(composed);
    input_send(ui, &editing, keymap_of(sitting), 1);
    assert_false(takes_picture(sitting, f12));
    script_settle(sitting->script);
    assert_non_null(drawn_text(sitting->script, composed));

    /* The window has two units to the point. */
    SDL_Rect caret = input_caret(ui, 0.5F);
    assert_true(rect_contains(script_find(sitting->script, "house")->rect,
                              (Point){(float)caret.x / 2, (float)(caret.y + caret.h) / 2}));

    send_event(sitting, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "星"}}, 1);
    assert_string_equal(script_words(sitting->script, "house"), "星");
    assert_true(takes_picture(sitting, f12));
}

/* These are the events of IBus, in their order. */
static void a_space_that_ends_a_syllable_comes_after_it(void **fixture)
{
    SDL_Event events[] = {
        {.edit = {SDL_TEXTEDITING, .text = "한"}},
        key_event((SDL_Keysym){SDL_SCANCODE_SPACE, ' '}, false),
        {.text = {SDL_TEXTINPUT, .text = " "}},
        {.edit = {SDL_TEXTEDITING}},
        {.text = {SDL_TEXTINPUT, .text = "한"}},
    };
    Sitting *sitting = *fixture;
    sitting_show(sitting, "setup");
    script_click(sitting->script, "house");
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    SDL_PeepEvents(events, COUNT_OF(events), SDL_ADDEVENT, 0, 0);
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);)
        send_event(sitting, event, 1);
    SDL_Quit();
    assert_string_equal(script_words(sitting->script, "house"), "한 ");
}

static void the_desktops_scale_is_no_part_of_the_players(void **fixture)
{
    assert_true(graphics_density(2560, 1280) == 2);
    assert_true(graphics_density(1922, 1281) == 1.5F);
    assert_true(graphics_density(1, 1) == 1);

    Sitting *sitting = *fixture;
    Settings settings = *client_settings(sitting->client);
    settings.scale = 150;
    client_change_settings(sitting->client, &settings, false);
    sitting_show(sitting, "settings");
    sitting->script->setup.frame.density = 2;
    script_resize(sitting->script, 1280, 720, 2.5F);
    assert_true(script_shows(sitting->script, "room for only 125%"));
}

/* From the start of a frame that took 2 ms to that of the next, if no event comes. */
static int interval(Uint32 flags, Movement movement)
{
    Pause pause = pacing_pause(flags, movement, false, 2);
    assert_int_equal(pause.sleep, 14);
    return pause.patience < 0 ? -1 : 2 + pause.sleep + pause.patience;
}

TEST(frames_are_capped_few_without_focus_and_none_when_minimised)
{
    assert_int_equal(interval(SDL_WINDOW_INPUT_FOCUS, MOVEMENT_BRISK), 16);
    assert_int_equal(interval(SDL_WINDOW_MOUSE_FOCUS, MOVEMENT_AMBIENT), 33);
    assert_int_equal(interval(SDL_WINDOW_INPUT_FOCUS, MOVEMENT_NONE), -1);
    assert_int_equal(interval(0, MOVEMENT_BRISK), 250);
    assert_int_equal(interval(SDL_WINDOW_MINIMIZED | SDL_WINDOW_INPUT_FOCUS, MOVEMENT_BRISK), -1);
    assert_false(pacing_is_seen(SDL_WINDOW_MINIMIZED));
    assert_int_equal(pacing_pause(SDL_WINDOW_MINIMIZED, MOVEMENT_BRISK, true, 2).patience, 250);

    Pause after_slow_frame = pacing_pause(SDL_WINDOW_INPUT_FOCUS, MOVEMENT_AMBIENT, false, 90);
    assert_true(after_slow_frame.sleep == 0 && after_slow_frame.patience == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_usual_key_is_there_on_french_german_and_russian_keyboards),
        cmocka_unit_test(letters_go_by_what_they_bear_and_digits_by_place),
        SITTING_TEST(clicks_land_where_a_unit_is_several_pixels),
        cmocka_unit_test(no_chosen_scale_pushes_a_screen_out_of_the_window),
        SITTING_TEST(a_held_key_ends_one_month_whichever_key_it_is),
        SITTING_TEST(the_mouses_back_button_outlives_a_change_of_key),
        SITTING_TEST(the_windows_own_keys_give_way_to_typing_and_rebinding),
        SITTING_TEST(a_long_composition_has_every_key_until_its_text_comes),
        SITTING_TEST(a_space_that_ends_a_syllable_comes_after_it),
        SITTING_TEST(the_desktops_scale_is_no_part_of_the_players),
        cmocka_unit_test(frames_are_capped_few_without_focus_and_none_when_minimised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
