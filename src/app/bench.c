#include "app/bench.h"

#include "ui/rect.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { FRAMES = 15, LARGE_MAP = 5000, OPENINGS = 3, MOST_FRAMES = 2000 };

static const float frame_seconds = 1 / 30.0f;

typedef struct FrameBench {
    Graphics *graphics;
    Client *client;
    Frame frame;
    Error *error;
    double seconds;
    size_t most_bytes;
    bool failed;
} FrameBench;

/* Milliseconds for all that the main loop does for a frame, until its pixels are ready. */
static double time_frame(FrameBench *bench)
{
    double start = graphics_milliseconds();
    bench->seconds += frame_seconds;
    client_advance(bench->client, frame_seconds);
    graphics_settle(bench->graphics, bench->client, bench->frame, bench->seconds);
    bench->failed |=
        !graphics_draw(bench->graphics, bench->client, bench->frame, bench->seconds, bench->error);
    renderer_wait();
    bench->most_bytes = MAX(bench->most_bytes, renderer_texture_bytes(bench->graphics->renderer));
    return graphics_milliseconds() - start;
}

/* Draws until nothing is left to sharpen, and returns the longest frame. */
static double run_until_sharp(FrameBench *bench, int *frames)
{
    double longest = 0;
    *frames = 0;
    do {
        double took = time_frame(bench);
        longest = MAX(longest, took);
    } while (++*frames < MOST_FRAMES && !bench->failed &&
             (renderer_is_baking(bench->graphics->renderer) ||
              client_advance(bench->client, 0) == MOVEMENT_BRISK));
    return longest;
}

static void open_screen(FrameBench *bench, const char *screen)
{
    const float until_at_rest = 60;
    bench->failed |= !client_show(bench->client, screen, bench->error);
    bench->frame.finished = true;
    for (int i = 0; i < 2; i++) {
        time_frame(bench);
        client_advance(bench->client, until_at_rest);
    }
    bench->frame.finished = false;
}

static void found(FrameBench *bench, int64_t seed, int systems)
{
    Setup setup = setup_standard(seed);
    setup.systems = systems ? systems : setup.systems;
    bench->failed |= !client_found(bench->client, &setup, bench->error);
}

static int by_size(const void *first, const void *second)
{
    const double *a = first, *b = second;
    return COMPARE(*a, *b);
}

static double median(double times[FRAMES])
{
    array_sort(times, FRAMES, sizeof *times, by_size);
    return times[FRAMES / 2];
}

/* Each frame has a baseline beside it, so that other work on the machine slows both alike. */
static void measure(FrameBench *bench, const char *name, bool dragging)
{
    Ui *ui = bench->graphics->ui;
    Point at = {ui_window(ui).width / 2, ui_window(ui).height * 0.7f};
    if (dragging)
        ui_send(ui, (UiEvent){UI_EVENT_PRESS, at, .clicks = 1});
    double times[FRAMES], baselines[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        at.x += UI_SPACE_S;
        if (dragging)
            ui_send(ui, (UiEvent){UI_EVENT_MOVE, at});
        times[i] = time_frame(bench);
        baselines[i] = graphics_time_baseline(bench->graphics, bench->frame);
    }
    if (dragging) {
        ui_send(ui, (UiEvent){UI_EVENT_RELEASE, at});
        ui_send(ui, (UiEvent){UI_EVENT_LEAVE});
    }
    double time = median(times), baseline = median(baselines);
    if (!bench->failed)
        printf("%-34s %8.1f %12.1f %7.2f\n", name, time, baseline, time / baseline);
    fflush(stdout);
}

/* To the brightest star of the sky, timed while the stars stream past. */
static void measure_flight(FrameBench *bench)
{
    const float until_at_speed = 2;
    Ui *ui = bench->graphics->ui;
    const UiNode *link = ui_find(ui, VERBATIM("landmark 1/visit"));
    if (!link)
        return;
    ui_send(ui, (UiEvent){UI_EVENT_PRESS, rect_center(link->rect), .clicks = 1});
    ui_send(ui, (UiEvent){UI_EVENT_RELEASE, rect_center(link->rect)});
    ui_send(ui, (UiEvent){UI_EVENT_LEAVE});
    time_frame(bench);
    client_advance(bench->client, until_at_speed);
    measure(bench, VERBATIM("    in flight"), false);
}

static void measure_screen(FrameBench *bench, const char *name)
{
    open_screen(bench, name);
    measure(bench, name, false);
    BackdropKind kind = client_backdrop(bench->client)->kind;
    if (kind == BACKDROP_MAP || kind == BACKDROP_ORRERY)
        measure(bench, "    dragged", true);
    if (client_state(bench->client) == STATE_ATLAS)
        measure_flight(bench);
}

static void measure_screens(FrameBench *bench)
{
    Arena arena = {0};
    for (const char *names = client_screen_names(&arena); *names && !bench->failed;
         names = strchr(names, '\n') + 1)
        measure_screen(bench, arena_substring(&arena, names, strcspn(names, "\n")));
    arena_free(&arena);
}

static void zoom_out(FrameBench *bench, const char *screen, int notches)
{
    for (int i = 0; i < notches; i++)
        ui_send(bench->graphics->ui, (UiEvent){UI_EVENT_KEY, .key = '-'});
    open_screen(bench, screen);
}

static void measure_large_map(FrameBench *bench, const char *screen)
{
    const int notches = 30, to_fill = 4;
    Arena arena = {0};
    found(bench, 1, LARGE_MAP);
    open_screen(bench, screen);
    measure(bench, arena_printf(&arena, VERBATIM("%s of 5,000, dragged"), screen), true);
    zoom_out(bench, screen, to_fill);
    measure(bench, arena_printf(&arena, VERBATIM("%s of 5,000, afar, dragged"), screen), true);
    zoom_out(bench, screen, notches);
    measure(bench, arena_printf(&arena, VERBATIM("%s of 5,000, whole, dragged"), screen), true);
    arena_free(&arena);
}

/* Each is the capital of another game, so it was never baked. The first only compiles shaders. */
static void measure_openings(FrameBench *bench)
{
    double longest = 0;
    int most_frames = 0;
    for (int i = 0; i <= OPENINGS && !bench->failed; i++) {
        found(bench, 2 + i, 0);
        open_screen(bench, "map");
        bench->failed |= !client_show(bench->client, "planet", bench->error);
        int frames;
        double took = run_until_sharp(bench, &frames);
        longest = i ? MAX(longest, took) : 0;
        most_frames = MAX(most_frames, frames);
    }
    if (bench->failed)
        return;
    Arena arena = {0};
    printf("\n%s\n%s\n",
           MESSAGE(&arena,
                   PLURAL("Opening {planets} planets: the longest frame took {milliseconds} ms, "
                          "and each was sharp within {count} frame.",
                          "Opening {planets} planets: the longest frame took {milliseconds} ms, "
                          "and each was sharp within {count} frames."),
                   with_number("planets", OPENINGS), with_number("milliseconds", lround(longest)),
                   with_count(most_frames)),
           MESSAGE(&arena, "Textures took at most {megabytes} MB.",
                   with_number("megabytes", lround((double)bench->most_bytes / (1 << 20)))));
    arena_free(&arena);
}

static void print_heading(Frame frame, Quality quality)
{
    Arena arena = {0};
    /* Translators: {quality} is "low", "medium" or "high" in English, as it is typed. */
    puts(MESSAGE(&arena, "{device}, {width} by {height} pixels, {quality} quality.",
                 {"device", renderer_device()}, with_number("width", frame.width),
                 with_number("height", frame.height),
                 {"quality", CHOICE_KEY_OF(Quality, quality)}));
    puts(MESSAGE(
        &arena,
        PLURAL(
            "Medians of {count} frame. The baseline is one filtered picture over the whole frame.",
            "Medians of {count} frames. The baseline is one filtered picture over the whole "
            "frame."),
        with_count(FRAMES)));
    printf("\n%-34s %8s %12s %7s\n", VERBATIM("Screen"), "ms", VERBATIM("Baseline ms"),
           VERBATIM("Ratio"));
    arena_free(&arena);
}

bool frame_bench_run(Graphics *graphics, Client *client, Frame frame, const char *screen,
                     Error *error)
{
    FrameBench bench = {graphics, client, frame, error};
    if (!renderer_begin(graphics->renderer, frame, error))
        return false;
    print_heading(frame, client_settings(client)->quality);
    if (screen)
        measure_screen(&bench, screen);
    else
        measure_screens(&bench);
    static const char *const maps[] = {"map", "trade", "drift", "military"};
    for (int i = 0; i < COUNT_OF(maps); i++)
        if (!screen || strcmp(screen, maps[i]) == 0)
            measure_large_map(&bench, maps[i]);
    if (!screen || strcmp(screen, "planet") == 0)
        measure_openings(&bench);
    return !bench.failed;
}
