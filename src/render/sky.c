#include "render/sky.h"

#include "base/hash.h"

#include <cglm/struct.h>

enum {
    CHART_SIDE = 640,
    MOVING_COARSENESS = 3, /* times that of a sky at rest */
    STRIPS = 14,
};

void sky_destroy(Sky *sky)
{
    target_destroy(&sky->chart);
    target_destroy(&sky->coarse_glow);
    target_destroy(&sky->fine_glow);
    target_destroy(&sky->picture);
    sky_stars_free(&sky->stars);
}

static void bake_chart(Gpu *gpu, Sky *sky)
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
}

/* Paints strips `from` to `to` of the galaxy's glow, with a texel to so many pixels. */
static void paint_glow(Gpu *gpu, const Sky *sky, Target *glow, const SkyCamera *camera,
                       SkyCanvas canvas, int coarseness, int from, int to)
{
    target_fit(glow, GL_RGBA8, canvas.width / coarseness + 1, canvas.height / coarseness + 1);
    gpu_draw_to(glow->framebuffer, glow->width, glow->height);
    gpu_use(gpu, PROGRAM_GALAXY);
    uniform_texture("chart", 0, sky->chart.texture);
    uniform_float("disc_edge", DISC_EDGE / 1e3f);
    uniform_vec3("place",
                 (vec3){camera->place.x / 1e3, camera->place.y / 1e3, camera->place.z / 1e3}, 1);
    uniform_mat3("turn", canvas.eye.turn.raw[0]);
    uniform_vec2("size", canvas.width, canvas.height);
    uniform_vec2("centre", canvas.eye.centre.x, canvas.eye.centre.y);
    uniform_float("focal", canvas.eye.focal);
    int top = glow->height * from / STRIPS, bottom = glow->height * to / STRIPS;
    gpu_cover(gpu, (Rect){0, top, glow->width, bottom - top});
}

/* To whatever is being drawn to. */
static void paint_sky(Gpu *gpu, Sky *sky, const Target *glow, const SkyCamera *camera,
                      const Starfield *field, SkyCanvas canvas)
{
    gpu_use(gpu, PROGRAM_SKY);
    uniform_texture("glow", 0, glow->texture);
    uniform_float("exposure", 1 - 0.7f * camera->dimming);
    gpu_cover(gpu, (Rect){0, 0, canvas.width, canvas.height});

    sky_stars_draw(gpu, &sky->stars, camera, field, canvas, glow->texture);
}

/* Whole pixels, so that the picture is copied and not filtered. */
static int shift_for(float drift)
{
    return SKY_MARGIN + (int)lroundf(SKY_MARGIN * tanhf(drift / SKY_MARGIN));
}

static int coarseness_at_rest(const Gpu *gpu)
{
    return MAX((int)(gpu->detail.sky_coarseness * gpu->scale), 1);
}

static uint64_t key_of_camera(const SkyCamera *camera, SkyCanvas whole, int coarseness)
{
    uint64_t key = hash_bytes(coarseness, &camera->place, sizeof camera->place);
    key = hash_bytes(key, &camera->dimming, sizeof camera->dimming);
    return hash_bytes(hash_bytes(key, &camera->motion, sizeof camera->motion), &whole,
                      sizeof whole);
}

/* Brings the kept picture a step nearer to being sharp and complete. False if it was already. */
static bool improve_picture(Gpu *gpu, Sky *sky, const SkyCamera *camera, const Starfield *field,
                            SkyCanvas whole, int strips)
{
    int coarseness = coarseness_at_rest(gpu);
    bool was_coarse = strips > sky->strips_done;
    if (was_coarse)
        paint_glow(gpu, sky, &sky->fine_glow, camera, whole, coarseness, sky->strips_done, strips);
    sky->strips_done = MAX(sky->strips_done, strips);

    uint64_t key = hash_number(sky->camera_key, field ? (int64_t)field->revision : -1);
    key = hash_number(key, sky_is_coarse(sky));
    if (key == sky->picture_key)
        return was_coarse;
    sky->picture_key = key;
    Target *glow = sky_is_coarse(sky) ? &sky->coarse_glow : &sky->fine_glow;
    if (sky_is_coarse(sky))
        paint_glow(gpu, sky, glow, camera, whole, MOVING_COARSENESS * coarseness, 0, STRIPS);
    target_fit(&sky->picture, GL_RGBA8, whole.width, whole.height);
    gpu_draw_to(sky->picture.framebuffer, whole.width, whole.height);
    paint_sky(gpu, sky, glow, camera, field, whole);
    return true;
}

bool sky_draw(Gpu *gpu, Sky *sky, const SkyCamera *camera, const Starfield *field, bool at_once)
{
    SkyCanvas whole = {gpu_eye(gpu, camera->eye), gpu->width + 2 * SKY_MARGIN,
                       gpu->height + 2 * SKY_MARGIN};
    whole.eye.position = GLMS_VEC3_ZERO;
    whole.eye.centre = (Point){whole.eye.centre.x + SKY_MARGIN, whole.eye.centre.y + SKY_MARGIN};
    int x = shift_for(camera->drift.x * gpu->scale), y = shift_for(camera->drift.y * gpu->scale);
    bake_chart(gpu, sky);

    uint64_t key = key_of_camera(camera, whole, coarseness_at_rest(gpu));
    bool has_moved = key != sky->camera_key, was_moving = sky->is_moving;
    sky->camera_key = key;
    sky->is_moving = has_moved;
    if (has_moved)
        sky->strips_done = 0;
    if (has_moved && was_moving && !at_once) {
        SkyCanvas part = {whole.eye, gpu->width, gpu->height};
        part.eye.centre = (Point){whole.eye.centre.x - x, whole.eye.centre.y + y - 2 * SKY_MARGIN};
        paint_glow(gpu, sky, &sky->coarse_glow, camera, part,
                   MOVING_COARSENESS * coarseness_at_rest(gpu), 0, STRIPS);
        gpu_draw_to(gpu->frame_buffer, gpu->width, gpu->height);
        paint_sky(gpu, sky, &sky->coarse_glow, camera, field, part);
        return false;
    }

    int strips = at_once ? STRIPS : MIN(sky->strips_done + !(has_moved || was_moving), STRIPS);
    bool had_chore = improve_picture(gpu, sky, camera, field, whole, strips);
    gpu_draw_to_frame(gpu);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, sky->picture.framebuffer);
    glBlitFramebuffer(x, y, x + gpu->width, y + gpu->height, 0, 0, gpu->width, gpu->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return had_chore;
}

bool sky_is_coarse(const Sky *sky)
{
    return sky->camera_key && sky->strips_done < STRIPS;
}

size_t sky_bytes(const Gpu *gpu)
{
    /* The two glows together are never half as large as the picture. */
    size_t picture = (size_t)(gpu->width + 2 * SKY_MARGIN) * (gpu->height + 2 * SKY_MARGIN);
    return 4 * (picture * 3 / 2 + (size_t)CHART_SIDE * CHART_SIDE);
}
