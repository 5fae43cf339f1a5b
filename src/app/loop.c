#include "app/loop.h"

#include "app/input.h"
#include "app/pacing.h"
#include "app/rescue.h"
#include "app/widget_file.h"
#include "audio/speaker.h"
#include "base/file.h"

#include <math.h>
#include <time.h>

/* Milliseconds by which one frame may move the scene. */
enum { LONGEST_STEP = 100 };

/* Milliseconds for which a frame waits for work, so that a month of a usual game costs no frame. */
enum { PATIENCE = 25 };

/* Milliseconds between looks for what an input method has to say, since that wakes nobody. */
enum { TYPING_POLL = 30 };

typedef struct Loop {
    SDL_Window *window;
    Graphics *graphics;
    Client *client;
    const Options *options;
    SDL_Cursor *cursors[UI_CURSOR_COUNT];
    uint64_t widgets_written; /* a hash of them */
    bool wants_picture;
    Speaker *speaker;
    SDL_Rect caret; /* as SDL was last told */
} Loop;

/* In the desktop's units, each of which may be several pixels. */
static WindowSize current_size(const Loop *loop)
{
    WindowSize size;
    SDL_GetWindowSize(loop->window, &size.width, &size.height);
    return size;
}

static Frame current_frame(const Loop *loop)
{
    Frame frame = {0};
    SDL_GL_GetDrawableSize(loop->window, &frame.width, &frame.height);
    frame.width = MAX(frame.width, 1);
    frame.height = MAX(frame.height, 1);
    WindowSize size = current_size(loop);
    float scale = loop->options->scale ? loop->options->scale
                                       : graphics_scale(size.width, size.height,
                                                        client_settings(loop->client)->scale);
    frame.scale = scale * graphics_density(frame.width, size.width);
    return frame;
}

static float points_to_unit(const Loop *loop, Frame frame)
{
    return input_points(frame.width, current_size(loop).width, frame.scale);
}

static void switch_full_screen(Loop *loop)
{
    Settings settings = *client_settings(loop->client);
    settings.full_screen = !(SDL_GetWindowFlags(loop->window) & SDL_WINDOW_FULLSCREEN);
    client_change_settings(loop->client, &settings, true);
}

/* It may be closed from a task bar, and any question must be seen. */
static void close_window(Loop *loop)
{
    client_offer_to_quit(loop->client);
    if (!client_is_done(loop->client) && !pacing_is_seen(SDL_GetWindowFlags(loop->window)))
        SDL_RestoreWindow(loop->window);
}

/* Waits as long as it may, with -1 for ever. */
static bool await_event(SDL_Event *event, int patience)
{
    while (SDL_IsTextInputActive() && (patience < 0 || patience > TYPING_POLL)) {
        if (SDL_WaitEventTimeout(event, TYPING_POLL))
            return true;
        patience -= patience < 0 ? 0 : TYPING_POLL;
    }
    return SDL_WaitEventTimeout(event, patience);
}

/* Waits for the first event, and takes all that there are. */
static void take_events(Loop *loop, int patience)
{
    SDL_Event event;
    if (!await_event(&event, patience))
        return;
    Ui *ui = loop->graphics->ui;
    const Keymap *keymap = &client_settings(loop->client)->keymap;
    float points = points_to_unit(loop, current_frame(loop));
    do {
        if (event.type == SDL_QUIT)
            client_quit(loop->client);
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE)
            close_window(loop);
        if (input_is_shortcut(ui, &event, keymap, SHORTCUT_SCREENSHOT))
            loop->wants_picture = true;
        else if (input_is_shortcut(ui, &event, keymap, SHORTCUT_FULL_SCREEN))
            switch_full_screen(loop);
        else
            input_send(ui, &event, keymap, points);
    } while (SDL_PollEvent(&event));
}

static void follow_typing(Loop *loop, Frame frame)
{
    const Ui *ui = loop->graphics->ui;
    if (!ui_wants_text(ui)) {
        if (SDL_IsTextInputActive())
            SDL_StopTextInput();
        return;
    }
    SDL_Rect caret = input_caret(ui, points_to_unit(loop, frame));
    if (!SDL_RectEquals(&caret, &loop->caret))
        SDL_SetTextInputRect(&caret);
    loop->caret = caret;
    if (!SDL_IsTextInputActive())
        SDL_StartTextInput();
}

static void build(Loop *loop, Frame frame, double seconds)
{
    Ui *ui = loop->graphics->ui;
    loop->graphics->density = graphics_density(frame.width, current_size(loop).width);
    do {
        graphics_build(loop->graphics, loop->client, frame, seconds);
        if (ui_copied_text(ui))
            SDL_SetClipboardText(ui_copied_text(ui));
        if (ui_broke_composition(ui))
            SDL_StopTextInput();
    } while (ui_is_stale(ui) && !client_is_done(loop->client));
    speaker_play(loop->speaker, client_programme(loop->client), client_take_cue(loop->client));
    follow_typing(loop, frame);
    if (SDL_GetCursor() != loop->cursors[ui_cursor(ui)])
        SDL_SetCursor(loop->cursors[ui_cursor(ui)]);
}

/* Saves the frame that has just been drawn, under the date and time, and says how that went. */
static void take_picture(Loop *loop)
{
    Arena arena = {0};
    Error error;
    char stamp[32];
    struct tm now;
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &now));
    const char *folder = file_user_path(&arena, "screenshots");
    const char *path = arena_printf(&arena, "%s/%s.png", folder, stamp);
    for (int number = 2; file_exists(path); number++)
        path = arena_printf(&arena, "%s/%s-%d.png", folder, stamp, number);
    bool saved = file_make_folder(folder, &error) &&
                 renderer_write_png(loop->graphics->renderer, path, &error);
    client_remark(loop->client,
                  saved ? MESSAGE(&arena, "Saved {path}", {"path", path})
                        : MESSAGE(&arena, "No screenshot: {cause}", {"cause", error.message}));
    loop->wants_picture = false;
    arena_free(&arena);
}

/* By the quickest of a few tries, since the first compiles a shader. */
static void choose_quality(Loop *loop)
{
    enum { TRIES = 5 };
    double quickest = INFINITY;
    for (int i = 0; i < TRIES; i++)
        quickest = fmin(quickest, graphics_time_baseline(loop->graphics, current_frame(loop)));
    client_set_quality(loop->client, quality_for(quickest), true);
}

static bool show_frame(Loop *loop, double seconds, Error *error)
{
    Frame frame = current_frame(loop);
    build(loop, frame, seconds);
    if (client_is_done(loop->client) || !pacing_is_seen(SDL_GetWindowFlags(loop->window)))
        return true;
    if (!graphics_draw(loop->graphics, loop->client, frame, seconds, error))
        return false;
    if (loop->wants_picture)
        take_picture(loop);
    SDL_GL_SwapWindow(loop->window);
    return !loop->options->widgets || widget_file_update(loop->options->widgets, loop->graphics->ui,
                                                         &loop->widgets_written, error);
}

/* Until the next frame is due, or an event comes. */
static void rest(Loop *loop, int spent)
{
    Movement movement = client_advance(loop->client, 0);
    if (ui_needs_frame(loop->graphics->ui) || renderer_is_baking(loop->graphics->renderer))
        movement = MOVEMENT_BRISK;
    Pause pause = pacing_pause(SDL_GetWindowFlags(loop->window), movement,
                               client_is_busy(loop->client), spent);
    SDL_Delay((Uint32)pause.sleep);
    if (client_takes_input(loop->client))
        take_events(loop, pause.patience);
}

bool loop_run(Window *window, Graphics *graphics, Client *client, const Options *options,
              Error *error)
{
    Loop loop = {window->handle,
                 graphics,
                 client,
                 options,
                 {[UI_CURSOR_ARROW] = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_ARROW),
                  [UI_CURSOR_HAND] = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND),
                  [UI_CURSOR_TEXT] = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_IBEAM)},
                 .speaker = speaker_new()};
    rescue_arm(window->handle, client);
    if (!client_settings(client)->has_quality)
        choose_quality(&loop);
    client_set_patience(client, PATIENCE);
    bool shown = true;
    for (Uint64 last = SDL_GetTicks64(); shown && !client_is_done(client);) {
        Uint64 now = SDL_GetTicks64();
        client_advance(client, (float)MIN(now - last, LONGEST_STEP) / 1000);
        last = now;
        shown = show_frame(&loop, (double)now / 1000, error);
        window_follow(window, client_settings(client));
        if (shown && !client_is_done(client))
            rest(&loop, (int)(SDL_GetTicks64() - now));
    }
    if (!shown)
        rescue_game(client, error);
    speaker_free(loop.speaker);
    for (int i = 0; i < COUNT_OF(loop.cursors); i++)
        SDL_FreeCursor(loop.cursors[i]);
    return shown;
}
