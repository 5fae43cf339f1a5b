#include "render/sky.h"

#include "base/hash.h"
#include "scene/color.h"

#include <cglm/struct.h>

enum {
    CHART_SIDE = 640,
    MOVING_COARSENESS = 3, /* times that of a sky at rest */
    STRIPS = 3,
    FAR_STARS = 16000,
};

/* Part of the sky, in pixels. */
typedef struct Canvas {
    Eye eye;
    int width, height;
} Canvas;

void sky_destroy(Sky *sky)
{
    target_destroy(&sky->chart);
    target_destroy(&sky->coarse_glow);
    target_destroy(&sky->fine_glow);
    target_destroy(&sky->picture);
    ARRAY_FREE(&sky->stars);
    ARRAY_FREE(&sky->far_stars);
}

static void prepare(Gpu *gpu, Sky *sky)
{
    if (!target_fit(&sky->chart, GL_RGBA8, CHART_SIDE, CHART_SIDE))
        return;
    gpu_draw_to(sky->chart.framebuffer, CHART_SIDE, CHART_SIDE);
    gpu_use(gpu, PROGRAM_CHART);
    uniform_float("arms", SPIRAL_ARMS);
    uniform_float("arm_pitch", glm_rad(ARM_PITCH));
    uniform_float("crest_radius", SUN_RADIUS / 1e3f);
    uniform_float("disc_edge", DISC_EDGE / 1e3f);
    gpu_cover(gpu, (Rect){0, 0, CHART_SIDE, CHART_SIDE});

    Dice dice = dice_begin(0, "far stars", 0, 0);
    for (int i = 0; i < FAR_STARS; i++) {
        float height = 2 * (float)dice_unit(&dice) - 1;
        float angle = 2 * GLM_PIf * (float)dice_unit(&dice);
        height *= 0.25f + 0.75f * height * height;
        float across = sqrtf(1 - height * height);
        ARRAY_PUSH(&sky->far_stars, (vec3s){{across * cosf(angle), across * sinf(angle), height}});
    }
}

/* Paints strips `from` to `to` of the galaxy's glow, with a texel to so many pixels. */
static void paint_glow(Gpu *gpu, const Sky *sky, Target *glow, const SkyView *view, Canvas canvas,
                       int coarseness, int from, int to)
{
    target_fit(glow, GL_RGBA8, canvas.width / coarseness + 1, canvas.height / coarseness + 1);
    gpu_draw_to(glow->framebuffer, glow->width, glow->height);
    gpu_use(gpu, PROGRAM_GALAXY);
    uniform_texture("chart", 0, sky->chart.texture);
    uniform_float("disc_edge", DISC_EDGE / 1e3f);
    uniform_vec3("place", (vec3){view->place.x / 1e3, view->place.y / 1e3, view->place.z / 1e3}, 1);
    uniform_mat3("turn", canvas.eye.turn.raw[0]);
    uniform_vec2("size", canvas.width, canvas.height);
    uniform_vec2("centre", canvas.eye.centre.x, canvas.eye.centre.y);
    uniform_float("focal", canvas.eye.focal);
    int top = glow->height * from / STRIPS, bottom = glow->height * to / STRIPS;
    gpu_cover(gpu, (Rect){0, top, glow->width, bottom - top});
}

static bool sight(Canvas canvas, vec3s offset, Point *point)
{
    const float margin = 30;
    Sighting seen = eye_sight(&canvas.eye, offset);
    *point = seen.point;
    return seen.scale > 0 && point->x > -margin && point->y > -margin &&
           point->x < canvas.width + margin && point->y < canvas.height + margin;
}

/* Stars beyond the generated sectors are only a grain, which is thick where the glow is bright. */
static void queue_far_stars(Gpu *gpu, const Sky *sky, Canvas canvas)
{
    for (int i = 0; i < sky->far_stars.count; i++) {
        Point at;
        if (!sight(canvas, sky->far_stars.items[i], &at))
            continue;
        float size = 0.62f * gpu->scale, strength = 0.14f + 0.3f * glm_pow2(i % 17 / 16.0f);
        Vertex vertex = {at, .shape = {at.x, at.y, size, 2.2f * size},
                         .style = {strength, 0.02f + (float)i / FAR_STARS * 0.7f},
                         .extra = {at.x, at.y}};
        color_unpack(color_mix(0xFFDCB8FF, 0xB8D0FFFF, i % 7 / 6.0f), vertex.color);
        ARRAY_PUSH(&gpu->vertices, vertex);
    }
}

/* Queues either the faint, still stars, as dots, or the rest. */
static void queue_near_stars(Gpu *gpu, const Sky *sky, const SkyView *view, Canvas canvas,
                             bool dots)
{
    const float brightest_dot = 3.5f, longest_streak = 160 * gpu->scale;
    EACH(star, sky->stars) {
        Point at, tail;
        if (!sight(canvas, star->offset, &at))
            continue;
        if (!sight(canvas, glms_vec3_add(star->offset, view->motion), &tail))
            tail = at;
        float streak = hypotf(tail.x - at.x, tail.y - at.y);
        if (dots != (star->glare < brightest_dot && streak < 0.5f))
            continue;
        float kept = fminf(longest_streak / fmaxf(streak, 1), 1);
        tail = (Point){glm_lerp(at.x, tail.x, kept), glm_lerp(at.y, tail.y, kept)};
        float glare = fminf(star->glare, 13) * (1 - 0.6f * view->dimming);
        float size = (0.62f + 0.012f * glare * glare) * gpu->scale;
        float reach = size * glm_lerp(2.2f, 9, glm_smoothstep(brightest_dot, 9, glare));
        float strength = fminf(4 * glare, 0.22f + 0.2f * glare) / sqrtf(1 + 0.06f * streak);
        Vertex vertex = {at, .shape = {at.x, at.y, size, reach}, .style = {strength, -1},
                         .extra = {tail.x, tail.y}};
        color_unpack(star->star->color, vertex.color);
        if (dots) {
            ARRAY_PUSH(&gpu->vertices, vertex);
        } else if (streak < 0.5f) {
            gpu_square(gpu, at, reach, &vertex);
        } else {
            Point past = {(at.x - tail.x) * reach / (streak * kept),
                          (at.y - tail.y) * reach / (streak * kept)};
            gpu_stroke(gpu, (Point){at.x + past.x, at.y + past.y},
                       (Point){tail.x - past.x, tail.y - past.y}, reach, &vertex);
        }
    }
}

/* To whatever is being drawn to. */
static void paint_sky(Gpu *gpu, Sky *sky, const Target *glow, const SkyView *view,
                      const Starfield *field, Canvas canvas)
{
    gpu_use(gpu, PROGRAM_SKY);
    uniform_texture("glow", 0, glow->texture);
    uniform_float("exposure", 1 - view->dimming);
    gpu_cover(gpu, (Rect){0, 0, canvas.width, canvas.height});

    sky->stars.count = 0;
    if (field)
        starfield_gather(field, view->place, gpu->detail.stars, &sky->stars);
    gpu_blend();
    gpu_use(gpu, PROGRAM_SKY_STAR);
    uniform_texture("glow", 0, glow->texture);
    uniform_float("exposure", 1 - 0.7f * view->dimming);
    queue_far_stars(gpu, sky, canvas);
    queue_near_stars(gpu, sky, view, canvas, true);
    gpu_flush_dots(gpu);
    queue_near_stars(gpu, sky, view, canvas, false);
    gpu_flush(gpu);
}

/* Whole pixels, so that the picture is copied and not filtered. */
static int shift_for(float drift)
{
    return SKY_MARGIN + (int)lroundf(SKY_MARGIN * tanhf(drift / SKY_MARGIN));
}

static uint64_t key_of_view(const SkyView *view, Canvas whole, int coarseness)
{
    uint64_t key = hash_bytes(coarseness, &view->place, sizeof view->place);
    key = hash_bytes(key, &view->dimming, sizeof view->dimming);
    return hash_bytes(hash_bytes(key, &view->motion, sizeof view->motion), &whole, sizeof whole);
}

void sky_draw(Gpu *gpu, Sky *sky, const SkyView *view, const Starfield *field, bool at_once)
{
    Canvas whole = {gpu_eye(gpu, view->eye), gpu->width + 2 * SKY_MARGIN,
                    gpu->height + 2 * SKY_MARGIN};
    whole.eye.position = GLMS_VEC3_ZERO;
    whole.eye.centre = (Point){whole.eye.centre.x + SKY_MARGIN, whole.eye.centre.y + SKY_MARGIN};
    int coarseness = MAX((int)(gpu->detail.sky_coarseness * gpu->scale), 1);
    int x = shift_for(view->drift.x * gpu->scale), y = shift_for(view->drift.y * gpu->scale);
    prepare(gpu, sky);

    uint64_t key = key_of_view(view, whole, coarseness);
    bool has_moved = key != sky->view_key;
    if (has_moved)
        sky->strips_done = 0;
    sky->view_key = key;
    int strips = at_once ? STRIPS : MIN(sky->strips_done + !has_moved, STRIPS);
    if (strips > sky->strips_done)
        paint_glow(gpu, sky, &sky->fine_glow, view, whole, coarseness, sky->strips_done, strips);
    sky->strips_done = strips;

    if (has_moved && !at_once) {
        Canvas part = {whole.eye, gpu->width, gpu->height};
        part.eye.centre = (Point){whole.eye.centre.x - x, whole.eye.centre.y + y - 2 * SKY_MARGIN};
        paint_glow(gpu, sky, &sky->coarse_glow, view, part, MOVING_COARSENESS * coarseness, 0,
                   STRIPS);
        gpu_draw_to(gpu->frame_buffer, gpu->width, gpu->height);
        paint_sky(gpu, sky, &sky->coarse_glow, view, field, part);
        return;
    }

    key = hash_number(hash_number(key, field ? (int64_t)field->revision : -1), sky_is_coarse(sky));
    if (key != sky->picture_key) {
        if (sky_is_coarse(sky))
            paint_glow(gpu, sky, &sky->coarse_glow, view, whole, MOVING_COARSENESS * coarseness, 0,
                       STRIPS);
        target_fit(&sky->picture, GL_RGBA8, whole.width, whole.height);
        gpu_draw_to(sky->picture.framebuffer, whole.width, whole.height);
        paint_sky(gpu, sky, sky_is_coarse(sky) ? &sky->coarse_glow : &sky->fine_glow, view, field,
                  whole);
        sky->picture_key = key;
    }
    gpu_draw_to_frame(gpu);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, sky->picture.framebuffer);
    glBlitFramebuffer(x, y, x + gpu->width, y + gpu->height, 0, 0, gpu->width, gpu->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

bool sky_is_coarse(const Sky *sky)
{
    return sky->view_key && sky->strips_done < STRIPS;
}

bool sky_is_sharpening(const Sky *sky)
{
    return sky->strips_done > 0 && sky_is_coarse(sky);
}

size_t sky_bytes(const Gpu *gpu)
{
    /* The two glows together are never half as large as the picture. */
    size_t picture = (size_t)(gpu->width + 2 * SKY_MARGIN) * (gpu->height + 2 * SKY_MARGIN);
    return 4 * (picture * 3 / 2 + (size_t)CHART_SIDE * CHART_SIDE);
}
