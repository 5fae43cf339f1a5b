#include "app/view.h"

#include "base/file.h"

#include <math.h>
#include <string.h>
#include <time.h>

/* In points: the height that needs no enlarging. */
enum { COMFORTABLE_HEIGHT = 1080 };

bool view_open(View *view, Error *error)
{
    Arena arena = {0};
    *view = (View){fonts_open(error)};
    if (view->fonts)
        view->renderer =
            renderer_create(view->fonts, file_installed_path(&arena, "shaders"), error);
    if (view->renderer)
        view->ui = ui_new(fonts_measure(view->fonts));
    arena_free(&arena);
    return view->ui;
}

void view_close(View *view)
{
    if (view->ui)
        ui_free(view->ui);
    if (view->renderer)
        renderer_destroy(view->renderer);
    if (view->fonts)
        fonts_close(view->fonts);
}

float view_scale(int width, int height, int wanted)
{
    float fitting = MIN((float)width / LEAST_WIDTH, (float)height / LEAST_HEIGHT);
    float comfortable = MAX(floorf(4.0F * (float)height / COMFORTABLE_HEIGHT + 0.5F) / 4, 1);
    return MAX(MIN(fitting, wanted ? (float)wanted / 100 : comfortable), LEAST_SCALE / 100.0F);
}

float view_density(int pixels, int units)
{
    /* Desktops scale in such steps, and only rounding to whole pixels leaves another ratio. */
    enum { STEPS = 120 };
    return MAX(roundf(STEPS * (float)pixels / (float)MAX(units, 1)), 1) / STEPS;
}

void view_build(View *view, Client *client, Frame frame, double seconds)
{
    ui_frame_begin(view->ui,
                   (UiFrame){(float)frame.width / frame.scale, (float)frame.height / frame.scale,
                             frame.scale, seconds, client_explain_link, client, view->density});
    client_build(view->ui, client);
    view->list = ui_frame_end(view->ui);
}

void view_settle(View *view, Client *client, Frame frame, double seconds)
{
    do
        view_build(view, client, frame, seconds);
    while (ui_is_stale(view->ui));
}

/* The middle of the scene, before the panels cover it. */
static void take_thumbnail(Renderer *renderer, Client *client)
{
    enum { WIDTH = 256, HEIGHT = 144 };
    Image frame = renderer_read(renderer);
    int height = MIN(frame.height, frame.width * HEIGHT / WIDTH) * 3 / 4,
        width = height * WIDTH / HEIGHT;
    Text png = {0};
    if (height >= HEIGHT) {
        Image middle = image_new(width, height);
        for (int y = 0; y < height; y++)
            memcpy(image_at(&middle, 0, y),
                   image_at(&frame, (frame.width - width) / 2, (frame.height - height) / 2 + y),
                   (size_t)width * 4);
        Image small = image_from_bitmap((Bitmap){middle.pixels, width, height}, WIDTH, HEIGHT);
        image_encode_png(&small, &png);
        image_free(&small);
        image_free(&middle);
    }
    client_take_thumbnail(client, (Bytes){png.bytes, png.length});
    text_free(&png);
    image_free(&frame);
}

bool view_draw(View *view, Client *client, Frame frame, double seconds, Error *error)
{
    Renderer *renderer = view->renderer;
    frame.seconds = client_settings(client)->reduced_motion ? 0 : seconds;
    renderer_set_quality(renderer, client_settings(client)->quality);
    if (!renderer_begin(renderer, frame, error))
        return false;
    renderer_draw_scenery(renderer, client_scenery(client, frame.finished), client_stars(client));
    if (!frame.offscreen && !renderer_is_baking(renderer) && client_wants_thumbnail(client))
        take_thumbnail(renderer, client);
    renderer_draw_list(renderer, view->list);
    return true;
}

double view_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double view_time_baseline(View *view, Frame frame)
{
    Error error;
    frame.finished = true; /* so that nothing is baked meanwhile */
    renderer_wait();
    double start = view_milliseconds();
    if (!renderer_begin(view->renderer, frame, &error))
        return 0;
    renderer_draw_baseline(view->renderer);
    renderer_wait();
    return view_milliseconds() - start;
}
