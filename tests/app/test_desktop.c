/* How the real program stands to the desktop: what it calls itself, and how it fails and ends. */
#include "app/player.h"
#include "campaign/shelf.h"
#include "support/forger.h"

#include <X11/Xlib.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#define GAME_WINDOW "search", "--sync", "--name", "^Fealty$"

/* Starts a command of the shell, with "$0" for the game, in the scratch folder. */
static pid_t spawn_shell(Player *player, const char *command)
{
    return SPAWN("sh", "-c", arena_printf(&player->scratch->arena, "cd \"$1\" && %s", command),
                 FEALTY_PROGRAM, player->scratch->folder);
}

static const char *output_of(Player *player, const char *command)
{
    const char *kept = arena_printf(&player->scratch->arena, "%s >output", command);
    assert_int_equal(finish(spawn_shell(player, kept)), 0);
    return scratch_read(player->scratch, "output").data;
}

/* A game is founded for the screen, and nothing has saved it yet. */
static void begin_unsaved_game(Player *player, const char *options)
{
    unlink(scratch_path(player->scratch, "widgets"));
    player->game = spawn_shell(
        player,
        arena_printf(&player->scratch->arena,
                     "exec \"$0\" --screen worlds --quality low --widgets widgets %s", options));
    await(player, "play canvas");
}

static void assert_saved_and_forget(Player *player)
{
    const char *folder = scratch_path(player->scratch, "fealty/saves");
    assert_int_equal(shelf_list(&player->scratch->arena, folder).count, 1);
    assert_int_equal(RUN("rm", "-r", folder), 0);
}

static void await_failure(Player *player, const char *words)
{
    assert_int_equal(finish(player->game), 1);
    player->game = 0;
    assert_contains(scratch_read(player->scratch, "complaint").data, words);
}

static void dismiss_box(Player *player)
{
    static const char script[] =
        "box() { xwininfo -name 'Fealty cannot go on' 2>/dev/null | grep -o 'id: [^ ]*'; }\n"
        "until id=$(box); do sleep 0.05; done\n"
        "while id=$(box); do xdotool windowfocus \"${id#id: }\" key Return || true; done";
    assert_int_equal(finish(spawn_shell(player, script)), 0);
}

static void a_failure_to_start_is_shown_and_keeps_no_script_waiting(void **fixture)
{
    static const struct {
        const char *command, *words;
    } failures[] = {
        {"\"$0\" junk.fealty", "junk.fealty"},
        {"MESA_GL_VERSION_OVERRIDE=2.1 \"$0\"", "Fealty needs OpenGL 3.3"},
        {"FONTCONFIG_FILE=\"$1/fonts.conf\" \"$0\"", "No usable font"},
    };
    Player *player = *fixture;
    scratch_write(player->scratch, "junk.fealty", "junk");
    scratch_write(player->scratch, "fonts.conf", "<fontconfig/>");
    for (int i = 0; i < COUNT_OF(failures); i++) {
        const char *script = arena_printf(
            &player->scratch->arena, "{ %s; echo \"status $?\"; } 2>&1 | cat", failures[i].command);
        const char *output = output_of(player, script);
        assert_contains(output, failures[i].words);
        assert_contains(output, "status 1");
        dismiss_box(player);
    }
}

/* Whether the command fails, and all that it started has gone within so many milliseconds more. */
static bool fails_and_leaves_nothing(Player *player, const char *command, int patience)
{
    int held[2];
    assert_int_equal(pipe(held), 0);
    pid_t child = spawn_shell(player, command);
    close(held[1]);
    bool is_clean = finish(child) == 1 && poll(&(struct pollfd){held[0], POLLIN}, 1, patience) == 1;
    close(held[0]);
    return is_clean;
}

static void there_is_no_box_at_a_terminal_or_without_a_window(void **fixture)
{
    Player *player = *fixture;
    scratch_write(player->scratch, "junk.fealty", "junk");
    assert_true(fails_and_leaves_nothing(player, "\"$0\" junk.fealty --screenshot x.png", 0));
    assert_true(fails_and_leaves_nothing(player, "\"$0\" --gallery junk.fealty", 0));
    assert_true(fails_and_leaves_nothing(player, "MESA_GL_VERSION_OVERRIDE=2.1 \"$0\" --bench", 0));
    assert_true(fails_and_leaves_nothing(player, "env -u DISPLAY \"$0\" junk.fealty",
                                         POLLS * POLL_MILLISECONDS));

    /* The first terminal that a session opens becomes its own. */
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_int_equal(grantpt(terminal) || unlockpt(terminal), 0);
    const char *command = arena_printf(
        &player->scratch->arena, "trap '' HUP; exec \"$0\" junk.fealty 2<>%s", ptsname(terminal));
    assert_true(fails_and_leaves_nothing(player, command, 0));
    close(terminal);
}

static void no_option_replaces_a_file_of_another_kind(void **fixture)
{
    static const char *const mistakes[] = {"--screenshot game.fealty", "--widgets game.fealty",
                                           "--gallery ."};
    Player *player = *fixture;
    Scratch *scratch = player->scratch;
    Bytes save = fixture_of_format(&scratch->arena, 1);
    const char *path = scratch_write_bytes(scratch, "game.fealty", save);
    assert_int_equal(symlink(path, scratch_path(scratch, "planet-terran.png")), 0);
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        player->game = spawn_shell(
            player,
            arena_printf(&scratch->arena,
                         "exec env -u DISPLAY \"$0\" --size 64x36 --quality low %s 2>complaint",
                         mistakes[i]));
        await_failure(player, "is left as it is");
        assert_file_holds(scratch, "game.fealty", save);
    }

    /* An empty file is replaced, and so is an earlier one of the right kind. */
    scratch_write(scratch, "shot.png", "");
    for (int round = 0; round < 2; round++)
        assert_int_equal(finish(spawn_shell(player, "\"$0\" --size 64x36 --screenshot shot.png")),
                         0);
    begin_unsaved_game(player, "--size 640x360");
    stop(player);
    player->game = spawn_shell(player, "exec \"$0\" --size 640x360 --widgets widgets");
    await(player, "/continue button");
    stop(player);
}

static void each_signal_to_end_saves_the_game(void **fixture)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGTERM};
    Player *player = *fixture;
    for (int i = 0; i < COUNT_OF(signals); i++) {
        begin_unsaved_game(player, "--size 640x360");
        kill(player->game, signals[i]);
        await_exit(player);
        assert_saved_and_forget(player);
    }
}

/* Says what a window manager says, which this xdotool cannot. */
static void click_close_button(Player *player)
{
    Window window = strtoul(output_of(player, "xdotool search --name '^Fealty$'"), NULL, 10);
    Display *display = XOpenDisplay(NULL);
    assert_non_null(display);
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = window,
                                .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                                .format = 32,
                                .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(display, window, False, NoEventMask, &event);
    XCloseDisplay(display);
}

static void closing_the_window_offers_to_write_the_file_and_closing_it_again_leaves(void **fixture)
{
    Player *player = *fixture;
    Bytes save = fixture_of_format(&player->scratch->arena, 1);
    scratch_write_bytes(player->scratch, "game.fealty", save);
    begin_unsaved_game(player, "game.fealty --size 1280x720");
    player->scale = 1;
    click(player, "date/end button");
    await(player, "Save to game.fealty");
    click_close_button(player);
    await(player, "Save to the file?");
    click_close_button(player);
    await_exit(player);
    assert_file_holds(player->scratch, "game.fealty", save);
    assert_saved_and_forget(player);
}

static void losing_the_window_or_the_display_saves_the_game(void **fixture)
{
    static const char *const losses[] = {"windowclose", "windowkill"};
    Player *player = *fixture;
    for (int i = 0; i < COUNT_OF(losses); i++) {
        begin_unsaved_game(player, "--size 640x360 2>complaint");
        XDOTOOL(GAME_WINDOW, losses[i]);
        await_failure(player, "The game has been saved.");
        assert_saved_and_forget(player);
    }
}

static void a_failure_to_draw_saves_the_game_or_says_why_not(void **fixture)
{
    Player *player = *fixture;
    begin_unsaved_game(player, "--size 640x360 2>complaint");
    XDOTOOL(GAME_WINDOW, "windowsize", "32767", "8");
    await_failure(player, "a side.\nThe game has been saved.");
    assert_saved_and_forget(player);
    dismiss_box(player);

    scratch_write(player->scratch, "fealty/saves", "a file, where a folder should be");
    begin_unsaved_game(player, "--size 640x360 2>complaint");
    XDOTOOL(GAME_WINDOW, "windowsize", "32767", "8");
    await_failure(player, "a side.\nThe game was not saved: ");
    dismiss_box(player);
}

static void the_window_has_its_id_its_icon_and_a_least_size(void **fixture)
{
    Player *player = *fixture;
    begin_unsaved_game(player, "");
    const char *properties = output_of(player, "xprop -name Fealty");
    assert_contains(properties, "WM_CLASS(STRING) = \"org.fealty.Fealty\", \"org.fealty.Fealty\"");
    assert_contains(properties, "Icon (128 x 128)");
    assert_contains(properties, "minimum size: 640 by 360");
    stop(player);

    begin_unsaved_game(player, "--size 320x400");
    assert_contains(output_of(player, "xwininfo -name Fealty"), "-geometry 320x400");
    assert_contains(output_of(player, "xprop -name Fealty"), "minimum size: 320 by 360");
    stop(player);
}

/* Weston has the X server for its screen, and the game could reach that too, as it could XWayland.
 * The protocol's log shows what the game asks for. */
static void on_wayland_it_draws_and_takes_clicks_at_the_desktops_scale(void **fixture)
{
    Player *player = *fixture;
    Scratch *scratch = player->scratch;
    player->compositor = spawn_shell(
        player, "exec weston --no-config --backend=x11-backend.so --use-pixman --socket=desktop "
                "--shell=kiosk-shell.so --scale=2 --width=1280 --height=720 --log=weston.log");
    for (int poll = 0; poll < POLLS && !file_exists(scratch_path(scratch, "desktop")); poll++)
        pause_briefly();
    scratch_write(scratch, "fealty/settings", "quality = low\nscale = 100%\n");
    player->game = spawn_shell(player, "exec env -u SDL_VIDEODRIVER WAYLAND_DISPLAY=desktop "
                                       "WAYLAND_DEBUG=client \"$0\" --screen worlds "
                                       "--widgets widgets 2>protocol");
    await(player, "play canvas 0,0 1280x720");
    player->scale = 2;
    /* A frame is listed before the compositor has shown it. */
    for (int poll = 0; poll < POLLS && !strstr(player->widgets, "play/houses"); poll++)
        click(player, "tabs/Houses tab");
    assert_contains(player->widgets, "play/houses");
    assert_contains(player->widgets, "play canvas 0,0 1280x720");

    kill(player->compositor, SIGTERM);
    await_exit(player);
    assert_saved_and_forget(player);
    const char *protocol = scratch_read(scratch, "protocol").data;
    assert_contains(protocol, "set_app_id(\"org.fealty.Fealty\")");
    assert_contains(protocol, "set_buffer_scale(2)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_failure_to_start_is_shown_and_keeps_no_script_waiting),
        PLAYER_TEST(there_is_no_box_at_a_terminal_or_without_a_window),
        PLAYER_TEST(no_option_replaces_a_file_of_another_kind),
        PLAYER_TEST(each_signal_to_end_saves_the_game),
        PLAYER_TEST(closing_the_window_offers_to_write_the_file_and_closing_it_again_leaves),
        PLAYER_TEST(losing_the_window_or_the_display_saves_the_game),
        PLAYER_TEST(a_failure_to_draw_saves_the_game_or_says_why_not),
        PLAYER_TEST(the_window_has_its_id_its_icon_and_a_least_size),
        PLAYER_TEST(on_wayland_it_draws_and_takes_clicks_at_the_desktops_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
