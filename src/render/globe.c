#include "render/globe.h"

#include "render/belt.h"
#include "render/sky.h"
#include "scene/color.h"

#include <cglm/cglm.h>

/* In radii of the planet, as in the shaders. */
static const float halo_reach = 1.16f, ring_reach = 2.25f;

static const float cloud_drift_per_second = 0.007f;

/* Queues the band between two circles, generously: most of a square round them would be wasted. */
static void queue_band(Gpu *gpu, Point centre, float inner, float outer)
{
    enum { SIDES = 24 };
    const float step = 2 * GLM_PIf / SIDES;
    outer /= cosf(step / 2);
    for (int side = 0; side < SIDES; side++) {
        float from = side * step, to = (side + 1) % SIDES * step;
        const Point corners[] = {
            {centre.x + inner * cosf(from), centre.y + inner * sinf(from)},
            {centre.x + outer * cosf(from), centre.y + outer * sinf(from)},
            {centre.x + outer * cosf(to), centre.y + outer * sinf(to)},
            {centre.x + inner * cosf(to), centre.y + inner * sinf(to)},
        };
        gpu_quad(gpu, corners, &(Vertex){0});
    }
}

/* Sets the uniforms of sphere.glsl. The pose is in pixels. */
static void use_on_sphere(Gpu *gpu, Program program, const Globe *globe, const GlobeView *view,
                          const GlobePose *pose)
{

    gpu_use(gpu, program);
    uniform_vec2("centre", pose->centre.x, pose->centre.y);
    uniform_float("radius", pose->radius);
    uniform_vec3("light", &view->light.x, 1);
    uniform_vec3("axis", pose->tilt[1], 1);
    uniform_color("starlight", color_of_daylight(globe->starlight));
    uniform_color("air_color",
                  color_mix(color_mix(globe->haze, 0x9CC0FFFF, 0.7f), globe->air, globe->scan));
    uniform_float("air_thickness", glm_lerp(0.55f, globe->air_thickness, globe->scan));
}

static void draw_surface(Gpu *gpu, const Bake *bake, const Globe *globe, const GlobeView *view,
                         GlobePose *pose)
{
    GlobeView drifted = *view;
    drifted.spin += (float)fmod(view->seconds * cloud_drift_per_second, 2 * GLM_PI);
    GlobePose cloud_pose = globe_view_pose(&drifted, globe);

    use_on_sphere(gpu, PROGRAM_SURFACE, globe, view, pose);
    uniform_mat3("turn", pose->turn[0]);
    uniform_mat3("cloud_turn", cloud_pose.turn[0]);
    uniform_color("cloud_color", globe->clouds);
    uniform_color("glow_color", globe->glow);
    uniform_float("face_size", bake->ready.face);
    uniform_float("settlement_face_size", SETTLEMENT_FACE);
    uniform_texture("ground", 0, bake->ready.ground.texture);
    uniform_texture("relief", 1, bake->ready.relief.texture);
    uniform_texture("clouds", 2, bake->ready.clouds.texture);
    uniform_texture("settlement", 3, bake->settlement.texture);
    queue_band(gpu, pose->centre, 0, pose->radius + 1);
    gpu_flush(gpu);
}

/* With `program`, over the outline of the rings and the planet within them. */
static void draw_rings(Gpu *gpu, Program program, const Globe *globe, const GlobeView *view,
                       const GlobePose *pose)
{
    use_on_sphere(gpu, program, globe, view, pose);
    uniform_int("seed", (int)(globe->surface.seed & INT32_MAX));
    uniform_color("ring_color", globe->rings);
    float width = pose->radius * fmaxf(ring_reach * sqrtf(1.01f - glm_pow2(pose->tilt[1][0])), 1);
    float height = pose->radius * fmaxf(ring_reach * sqrtf(1.01f - glm_pow2(pose->tilt[1][1])), 1);
    gpu_cover(gpu, (Rect){pose->centre.x - width, pose->centre.y - height, 2 * width, 2 * height});
}

void globe_draw(Gpu *gpu, Bakery *bakery, const Globe *globe, const GlobeView *view, bool at_once)
{
    GlobePose pose = globe_view_pose(view, globe);
    pose.centre = (Point){pose.centre.x * gpu->scale, pose.centre.y * gpu->scale};
    pose.radius *= gpu->scale;
    if (pose.radius < 1)
        return;

    if (globe->surface.family == GLOBE_RUBBLE) {
        gpu_draw_to_frame(gpu);
        draw_rings(gpu, PROGRAM_DUST, globe, view, &pose);
        sun_draw(gpu, pose.centre, pose.radius * 0.06f, globe->starlight);
        belt_draw(gpu, globe, &pose);
        return;
    }

    const Bake *bake =
        globe->scan > 0 ? bakery_request(bakery, gpu, globe, pose.radius, at_once) : NULL;
    gpu_draw_to_frame(gpu);
    use_on_sphere(gpu, PROGRAM_HALO, globe, view, &pose);
    queue_band(gpu, pose.centre, fmaxf(pose.radius - 1, 0), pose.radius * halo_reach);
    gpu_flush(gpu);
    if (bake)
        draw_surface(gpu, bake, globe, view, &pose);
    if (globe->scan < 1) {
        use_on_sphere(gpu, PROGRAM_HAZE, globe, view, &pose);
        uniform_mat3("turn", pose.turn[0]);
        uniform_color("haze_color", globe->haze);
        uniform_float("veil", glm_pow2(1 - globe->scan));
        queue_band(gpu, pose.centre, 0, pose.radius + 1);
        gpu_flush(gpu);
    }
    if (globe->rings)
        draw_rings(gpu, PROGRAM_RINGS, globe, view, &pose);
}
