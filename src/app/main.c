#include "app/bench.h"
#include "app/failure.h"
#include "app/gallery.h"
#include "app/loop.h"
#include "app/settings_file.h"
#include "app/widget_file.h"
#include "base/file.h"
#include "base/language/language.h"
#include "base/unicode.h"

#include <signal.h>
#include <stdio.h>

enum {
    EXIT_MISUSED = 2,
    SHOT_WIDTH = 1600,
    SHOT_HEIGHT = 900,
    GALLERY_WIDTH = 1200,
    GALLERY_HEIGHT = 800
};

static bool is_offscreen(const Options *options)
{
    return options->screenshot || options->gallery || options->bench;
}

static Frame offscreen_frame(const Options *options, int width, int height)
{
    WindowSize size = options->settings.window;
    Frame frame = {size.width ? size.width : width, size.height ? size.height : height,
                   .offscreen = true, .finished = !options->bench};
    frame.scale = options->scale ? options->scale : graphics_scale(frame.width, frame.height, 0);
    return frame;
}

static bool take_screenshot(Graphics *graphics, Client *client, const Options *options,
                            Error *error)
{
    Frame frame = offscreen_frame(options, SHOT_WIDTH, SHOT_HEIGHT);
    /* The atlas names the stars of its sky, so it is built again once they are there. */
    graphics_settle(graphics, client, frame, 0);
    client_scenery(client, true);
    graphics_settle(graphics, client, frame, 0);
    return graphics_draw(graphics, client, frame, 0, error) &&
           renderer_write_png(graphics->renderer, options->screenshot, error);
}

static bool write_gallery(Graphics *graphics, const Options *options, Arena *arena, Error *error)
{
    Library *library =
        campaign_open_library(file_installed_path(arena, "assets/base"), options->mods, error);
    if (!library)
        return false;
    Frame frame = offscreen_frame(options, GALLERY_WIDTH, GALLERY_HEIGHT);
    frame.scale = options->scale ? options->scale : 1;
    if (options->settings.has_quality)
        renderer_set_quality(graphics->renderer, options->settings.quality);
    Cosmos cosmos = {library_content(library), cosmos_sky_seed((uint64_t)options->seed)};
    bool written = gallery_write(graphics->renderer, frame, cosmos, options->gallery, error);
    library_free(library);
    return written;
}

/* These pay no heed to the player's settings, so that they are the same on any account. */
static bool run_offscreen(Graphics *graphics, Client *client, const Options *options, Arena *arena,
                          Error *error)
{
    if (options->gallery)
        return write_gallery(graphics, options, arena, error);
    if (options->bench)
        return frame_bench_run(graphics, client, offscreen_frame(options, SHOT_WIDTH, SHOT_HEIGHT),
                               options->screen, error);
    return take_screenshot(graphics, client, options, error);
}

static bool run(Client *client, const Options *options, Arena *arena, Error *error)
{
    if ((options->widgets && !widget_file_check(options->widgets, error)) ||
        (options->mods.count && !client_choose_mods(client, options->mods, error)) ||
        (options->save &&
         !(options->inspect ? client_inspect : client_load)(client, options->save, error)) ||
        (options->screen && !client_show(client, options->screen, error)))
        return false;
    if (is_offscreen(options))
        client_ask_nothing(client);
    else
        client_keep_settings(client, settings_file_path(arena));
    if (options->settings.has_quality)
        client_set_quality(client, options->settings.quality, false);

    Window window;
    Graphics graphics = {0};
    bool done =
        is_offscreen(options)
            ? window_open_offscreen(&window, error) && graphics_open(&graphics, error) &&
                  run_offscreen(&graphics, client, options, arena, error)
            : window_open(&window, client_settings(client), options->settings.window, error) &&
                  graphics_open(&graphics, error) &&
                  loop_run(&window, &graphics, client, options, error);
    graphics_close(&graphics);
    window_close(&window);
    return done;
}

int main(int argc, char **argv)
{
    /* A limit on file size is then a failed save, which is shown, instead of a sudden death. */
    signal(SIGXFSZ, SIG_IGN);
    Arena arena = {0};
    Options options;
    Error error;
    int status = EXIT_SUCCESS;
    if (!language_follow_environment(&error))
        fprintf(stderr, "%s\n", unicode_printable(&arena, error.message));
    if (!options_parse(&options, &arena, argc, argv, &error)) {
        fprintf(stderr, "%s\n%s\n", unicode_printable(&arena, error.message),
                MESSAGE(&arena, "See: {command}", {"command", VERBATIM("fealty --help")}));
        status = EXIT_MISUSED;
    } else if (options.answer) {
        fputs(options.answer, stdout);
    } else {
        Client *client =
            client_new(file_installed_path(&arena, "assets/base"), file_user_path(&arena, "saves"));
        if (!run(client, &options, &arena, &error)) {
            fprintf(stderr, "%s\n", unicode_printable(&arena, error.message));
            status = EXIT_FAILURE;
        }
        client_free(client);
        if (status == EXIT_FAILURE && !is_offscreen(&options))
            failure_show(&error);
    }
    arena_free(&arena);
    language_reset();
    return status;
}
