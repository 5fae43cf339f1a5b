/* Playing the real program in a real window. */
#include "app/player.h"
#include "campaign/internal.h"
#include "campaign/shelf.h"
#include "support/games.h"

#include <stdio.h>

static const char *home_system(Scratch *scratch, int64_t seed)
{
    Library *library = library_with(NULL);
    World *world = world_of(library, seed, 150);
    const char *name =
        arena_string(&scratch->arena, system_get(&world->state, (SystemId){1})->name.text);
    world_free(world);
    library_free(library);
    return name;
}

static void a_reign_is_begun_played_saved_and_resumed(void **fixture)
{
    Player *player = *fixture;
    Scratch *scratch = player->scratch;
    launch(player, "1");
    click(player, "/new button");
    click(player, "/seed text-field");
    /* Text is taken only once a field has the focus. */
    await(player, " typing\n");
    XDOTOOL("key", "ctrl+a", "type", "7");
    await(player, "\"7\"");
    click(player, "/begin button");

    /* A star is just above its label. */
    point_at_words(player, home_system(scratch, 7), -0.8F);
    await(player, "play/hover");
    XDOTOOL("click", "1");
    await(player, "planet/astrography");
    click_under(player, "Ration food", "proposal/order button");
    await(player, "/ordered/undo");
    click(player, "date/end button");
    await(player, "Running: Ration food");
    XDOTOOL("key", "Return");
    await(player, "\"March 3050\"");

    XDOTOOL("key", "ctrl+s");
    await(player, "save/name");
    XDOTOOL("key", "ctrl+a", "type", "First reign");
    XDOTOOL("key", "Return");
    const char *title = "";
    for (int poll = 0; poll < POLLS && !*title; poll++, pause_briefly())
        EACH(folder, shelf_list(&scratch->arena, scratch_path(scratch, "fealty/saves")))
            title = folder->saves.items[0].title;
    assert_string_equal(title, "First reign");
    click(player, "top/open_menu button");
    click(player, "menu/quit button");
    await_exit(player);

    launch(player, "1");
    click(player, "/load button");
    click_under(player, "First reign", "save/card box");
    await(player, "\"March 3050\"");
    XDOTOOL("key", "9");
    await(player, "Ration food");
    stop(player);
}

static void two_seats_play_a_month_with_a_save_and_a_restart_between_them(void **fixture)
{
    Player *player = *fixture;
    launch(player, "1");
    click(player, "/new button");
    click(player, "size/Small button");
    click(player, "/seats button");
    click(player, "seat 2/add button");
    click(player, "seat 2/name text-field");
    await(player, " typing\n");
    XDOTOOL("type", "Corvane");
    await(player, "\"Corvane\"");
    click(player, "table/done button");
    await(player, "2 players take turns");
    click(player, "/begin button");

    click(player, "/take button");
    click(player, "counsel 1/follow button");
    await(player, "/undo button");
    click(player, "date/end button");
    await(player, "\"House Corvane\"");
    stop(player);

    launch(player, "1");
    click(player, "/continue button");
    await(player, "\"House Corvane\"");
    click(player, "/take button");
    await(player, "\"January 3050\"");
    assert_null(strstr(player->widgets, "/undo button"));
    click(player, "date/end button");
    await(player, "February 3050 \u00B7 seat 2");
    stop(player);

    Error error;
    Shelf shelf =
        shelf_list(&player->scratch->arena, scratch_path(player->scratch, "fealty/saves"));
    Campaign *campaign = campaign_load(shelf.items[0].saves.items[0].path, BASE_FOLDER, &error);
    assert_done(campaign, error);
    assert_int_equal(campaign->save.journal.entries.count, 3); /* the order, and two ends */
    campaign_free(campaign);
}

static void clicks_land_at_other_scales(void **fixture)
{
    static const char *const scales[] = {"1.5", "2"};
    Player *player = *fixture;
    for (int i = 0; i < COUNT_OF(scales); i++) {
        /* With no save to continue, the one button that so small a title shows is this. */
        setenv("XDG_DATA_HOME", scratch_path(player->scratch, scales[i]), 1);
        launch(player, scales[i]);
        click(player, "/first_reign button");
        await(player, "play canvas");
        stop(player);
    }
}

static void a_screenshot_needs_no_display_and_play_does(void **fixture)
{
    Player *player = *fixture;
    const char *picture = scratch_path(player->scratch, "map.png");
    assert_int_equal(RUN("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", FEALTY_PROGRAM,
                         "--screen", "MAP", "--size", "320x180", "--screenshot", picture),
                     0);
    assert_memory_equal(scratch_read(player->scratch, "map.png").data, "\x89PNG", 4);
    assert_int_equal(RUN("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", FEALTY_PROGRAM), 1);
}

static void the_first_run_picks_a_quality_and_f12_takes_a_screenshot(void **fixture)
{
    Player *player = *fixture;
    launch(player, "1");
    point_at(player, "/new button", 0.5F);
    assert_contains(scratch_read(player->scratch, "fealty/settings").data, "quality = ");
    XDOTOOL("key", "F12");
    const char *told = strstr(await(player, "\"Saved "), "fealty/screenshots/");
    const char *name = arena_substring(&player->scratch->arena, told, strcspn(told, "\""));
    assert_memory_equal(scratch_read(player->scratch, name).data, "\x89PNG", 4);
    stop(player);
}

/* Waits until the screen is so many points wide and high. */
static void await_size(Player *player, const char *size)
{
    await(player, arena_printf(&player->scratch->arena, "play canvas 0,0 %s", size));
}

static void the_window_and_the_keys_follow_the_settings(void **fixture)
{
    Player *player = *fixture;
    Scratch *scratch = player->scratch;
    scratch_write(scratch, "fealty/settings",
                  "window = 960x600\nscale = 50%\nquality = low\nkey.end_month = F8\n");
    player->scale = 0.5F;
    player->game = spawn((const char *const[]){FEALTY_PROGRAM, "--screen", "worlds", "--widgets",
                                               scratch_path(scratch, "widgets"), NULL});
    await_size(player, "1920x1200");
    XDOTOOL("mousemove", "640", "360", "key", "Return", "F8", "F5");
    await(player, "Quicksaved. F9");
    assert_contains(player->widgets, "\"February 3050\"");

    XDOTOOL("search", "--name", "^Fealty$", "windowsize", "1", "1");
    for (int poll = 0; poll < POLLS && strstr(player->widgets, "0,0 1920x1200");
         poll++, pause_briefly())
        await(player, "play canvas");
    assert_null(strstr(player->widgets, "0,0 1920x1200"));
    XDOTOOL("search", "--name", "^Fealty$", "windowsize", "640", "360");
    await_size(player, "1280x720");

    XDOTOOL("mousemove", "640", "360", "key", "F11");
    await_size(player, "2560x1440");
    assert_contains(scratch_read(scratch, "fealty/settings").data, "full_screen = yes");
    stop(player);
}

static void keys_work_on_french_and_russian_keyboards(void **fixture)
{
    /* The codes of X11: the key that is 2 on a US keyboard, and the one that is S. */
    static const char *const layouts[] = {"fr", "ru"}, two[] = "11", control_s[] = "37+39";
    Player *player = *fixture;
    launch(player, "1");
    click(player, "/new button");
    click(player, "size/Small button");
    click(player, "/begin button");
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        await(player, "map/briefing");
        assert_int_equal(RUN("setxkbmap", layouts[i]), 0);
        XDOTOOL("key", two);
        await(player, "play/worlds");
        XDOTOOL("key", control_s);
        click(player, "save/cancel button");
        click(player, "tabs/Map tab");
    }
    assert_int_equal(RUN("setxkbmap", "us"), 0);
    stop(player);
}

/* SDL's disk driver stands for a device. */
static void music_plays_in_a_window_only_and_needs_no_device(void **fixture)
{
    Player *player = *fixture;
    Scratch *scratch = player->scratch;
    const char *heard = scratch_path(scratch, "heard");
    setenv("SDL_DISKAUDIOFILE", heard, 1);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    assert_int_equal(RUN(FEALTY_PROGRAM, "--screen", "curtain", "--size", "64x36", "--screenshot",
                         scratch_path(scratch, "curtain.png")),
                     0);
    assert_false(file_exists(heard));

    launch(player, "1");
    await(player, "/new button");
    bool is_audible = false;
    for (int poll = 0; poll < POLLS && !is_audible; poll++, pause_briefly()) {
        FILE *file = fopen(heard, "rb");
        assert_non_null(file);
        for (float sample; !is_audible && fread(&sample, sizeof sample, 1, file);)
            is_audible = sample > 0.01F;
        fclose(file);
    }
    assert_true(is_audible);
    stop(player);

    setenv("SDL_AUDIODRIVER", "absent", 1);
    launch(player, "1");
    click(player, "/quit button");
    await_exit(player);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
}

static void the_gallery_and_the_bench_run_without_a_display(void **fixture)
{
    Scratch *scratch = ((Player *)*fixture)->scratch;
    assert_int_equal(RUN("env", "-u", "DISPLAY", FEALTY_PROGRAM, "--size", "60x40", "--gallery",
                         scratch_path(scratch, "new/gallery")),
                     0);
    assert_memory_equal(scratch_read(scratch, "new/gallery/planet-organic.png").data, "\x89PNG", 4);
    assert_memory_equal(scratch_read(scratch, "new/gallery/star-BH.png").data, "\x89PNG", 4);
    assert_int_equal(RUN("sh", "-c", "\"$0\" --bench --screen curtain --size 64x36 >\"$1\"",
                         FEALTY_PROGRAM, scratch_path(scratch, "times")),
                     0);
    assert_contains(scratch_read(scratch, "times").data, "Ratio\ncurtain ");
}

static void bad_options_are_refused(void **fixture)
{
    Player *player = *fixture;
    assert_int_equal(RUN(FEALTY_PROGRAM, "--size", "wide"), 2);
    assert_int_equal(RUN(FEALTY_PROGRAM, "--scale", "1,5"), 2);
    assert_int_equal(RUN(FEALTY_PROGRAM, "--screen", "plant"), 2);
    assert_int_equal(RUN(FEALTY_PROGRAM, "--inspect"), 2);
    assert_int_equal(RUN(FEALTY_PROGRAM, "--quality", "superb"), 2);
    assert_int_equal(RUN(FEALTY_PROGRAM, "--bench", "--gallery", "pictures"), 2);
    assert_int_equal(RUN(FEALTY_PROGRAM, "--gallery", scratch_write(player->scratch, "file", "")),
                     1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_reign_is_begun_played_saved_and_resumed),
        PLAYER_TEST(two_seats_play_a_month_with_a_save_and_a_restart_between_them),
        PLAYER_TEST(clicks_land_at_other_scales),
        PLAYER_TEST(a_screenshot_needs_no_display_and_play_does),
        PLAYER_TEST(the_first_run_picks_a_quality_and_f12_takes_a_screenshot),
        PLAYER_TEST(the_window_and_the_keys_follow_the_settings),
        PLAYER_TEST(keys_work_on_french_and_russian_keyboards),
        PLAYER_TEST(music_plays_in_a_window_only_and_needs_no_device),
        PLAYER_TEST(the_gallery_and_the_bench_run_without_a_display),
        PLAYER_TEST(bad_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
