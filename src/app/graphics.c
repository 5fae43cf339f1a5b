#include "app/graphics.h"

#include "base/file.h"

#include <math.h>
#include <string.h>
#include <time.h>

/* In points: the height that needs no enlarging. */
enum { COMFORTABLE_HEIGHT = 1080 };

bool graphics_open(Graphics *graphics, Error *error)
{
    Arena arena = {0};
    *graphics = (Graphics){fonts_open(error)};
    if (graphics->fonts)
        graphics->renderer =
            renderer_create(graphics->fonts, file_installed_path(&arena, "shaders"), error);
    if (graphics->renderer)
        graphics->ui = ui_new(fonts_measure(graphics->fonts));
    arena_free(&arena);
    return graphics->ui;
}

void graphics_close(Graphics *graphics)
{
    if (graphics->ui)
        ui_free(graphics->ui);
    if (graphics->renderer)
        renderer_destroy(graphics->renderer);
    if (graphics->fonts)
        fonts_close(graphics->fonts);
}

float graphics_scale(int width, int height, int wanted)
{
    float fitting = MIN((float)width / LEAST_WIDTH, (float)height / LEAST_HEIGHT);
    float comfortable = MAX(floorf(4.0F * (float)height / COMFORTABLE_HEIGHT + 0.5F) / 4, 1);
    return MAX(MIN(fitting, wanted ? (float)wanted / 100 : comfortable), LEAST_SCALE / 100.0F);
}

float graphics_density(int pixels, int units)
{
    /* Desktops scale in such steps, and only rounding to whole pixels leaves another ratio. */
    enum { STEPS = 120 };
    return MAX(roundf(STEPS * (float)pixels / (float)MAX(units, 1)), 1) / STEPS;
}

void graphics_build(Graphics *graphics, Client *client, Frame frame, double seconds)
{
    ui_frame_begin(graphics->ui,
                   (UiFrame){(float)frame.width / frame.scale, (float)frame.height / frame.scale,
                             frame.scale, seconds, client_explain_link, client, graphics->density});
    client_build(graphics->ui, client);
    graphics->list = ui_frame_end(graphics->ui);
}

void graphics_settle(Graphics *graphics, Client *client, Frame frame, double seconds)
{
    do
        graphics_build(graphics, client, frame, seconds);
    while (ui_is_stale(graphics->ui));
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

bool graphics_draw(Graphics *graphics, Client *client, Frame frame, double seconds, Error *error)
{
    Renderer *renderer = graphics->renderer;
    frame.seconds = client_settings(client)->reduced_motion ? 0 : seconds;
    renderer_set_quality(renderer, client_settings(client)->quality);
    if (!renderer_begin(renderer, frame, error))
        return false;
    renderer_draw_scenery(renderer, client_scenery(client, frame.finished), client_stars(client));
    if (!frame.offscreen && !renderer_is_baking(renderer) && client_wants_thumbnail(client))
        take_thumbnail(renderer, client);
    renderer_draw_list(renderer, graphics->list);
    return true;
}

double graphics_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double graphics_time_baseline(Graphics *graphics, Frame frame)
{
    Error error;
    frame.finished = true; /* so that nothing is baked meanwhile */
    renderer_wait();
    double start = graphics_milliseconds();
    if (!renderer_begin(graphics->renderer, frame, &error))
        return 0;
    renderer_draw_baseline(graphics->renderer);
    renderer_wait();
    return graphics_milliseconds() - start;
}
