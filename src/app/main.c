#include "app/loop.h"
#include "base/file.h"
#include "base/unicode.h"

#include <signal.h>
#include <stdio.h>

enum { EXIT_MISUSED = 2, SHOT_WIDTH = 1600, SHOT_HEIGHT = 900 };

static bool take_screenshot(View *view, Client *client, const Options *options, Error *error)
{
    Frame frame = {options->width ? options->width : SHOT_WIDTH,
                   options->height ? options->height : SHOT_HEIGHT, .offscreen = true,
                   .finished = true};
    frame.scale = options->scale ? options->scale : view_natural_scale(frame.width, frame.height);
    do
        view_build(view, client, frame, 0);
    while (ui_is_stale(view->ui));
    return view_draw(view, client, frame, 0, error) &&
           renderer_write_png(view->renderer, options->screenshot, error);
}

static bool run(Client *client, const Options *options, Error *error)
{
    if ((options->save && !client_load(client, options->save, error)) ||
        (options->screen && !client_show(client, options->screen, error)))
        return false;

    Window window;
    View view = {0};
    bool done = options->screenshot
                    ? window_open_offscreen(&window, error) && view_open(&view, error) &&
                          take_screenshot(&view, client, options, error)
                    : window_open(&window, options->width, options->height, error) &&
                          view_open(&view, error) &&
                          loop_run(&window, &view, client, options, error);
    view_close(&view);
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
    if (!options_parse(&options, &arena, argc, argv, &error)) {
        fprintf(stderr, "%s\nSee: fealty --help\n", unicode_printable(&arena, error.message));
        status = EXIT_MISUSED;
    } else if (options.answer) {
        fputs(options.answer, stdout);
    } else {
        Client *client =
            client_new(file_installed_path(&arena, "assets/base"), file_user_path(&arena, "saves"));
        if (!run(client, &options, &error)) {
            fprintf(stderr, "%s\n", unicode_printable(&arena, error.message));
            status = EXIT_FAILURE;
        }
        client_free(client);
    }
    arena_free(&arena);
    return status;
}
