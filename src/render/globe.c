#include "render/globe.h"

#include "render/belt.h"
#include "render/sun.h"
#include "scene/color.h"

#include <cglm/struct.h>

/* In radii of the planet, as in the shaders. */
static const float halo_reach = 1.12f, ring_reach = 2.25f;

static const float cloud_drift_per_second = 0.007f;

/* Sets the uniforms of sphere.glsl. From here on, a pose is in pixels. */
static void use_on_sphere(Gpu *gpu, Program program, const Globe *globe, const GlobePose *pose)
{
    gpu_use(gpu, program);
    uniform_vec2("centre", pose->centre.x, pose->centre.y);
    uniform_float("radius", pose->radius);
    uniform_vec3("light", pose->light.raw, 1);
    uniform_vec3("axis", pose->tilt.col[1].raw, 1);
    uniform_mat3("turn", pose->turn.raw[0]);
    uniform_color("starlight", color_of_daylight(globe->starlight));
    uniform_color("air_color", globe->scanned ? globe->air : globe->veil.air);
    uniform_float("air_thickness",
                  globe->scanned ? globe->air_thickness : (globe->veil.air & 0xFF) / 255.0f);
}

static void cover_sphere(Gpu *gpu, const GlobePose *pose)
{
    gpu_ring(gpu, pose->centre, 0, pose->radius + 1);
    gpu_flush(gpu);
}

static Program surface_program(const Gpu *gpu, const Bake *bake, const Globe *globe)
{
    if (globe->surface.cloud <= 0)
        return PROGRAM_SURFACE_CLEAR;
    /* Fine shading is lost on a blurred globe, and the time is better spent on baking it. */
    if (!gpu->detail.fine_shading || 2 * bake->ready.face < bake->wanted_face)
        return PROGRAM_SURFACE_PLAIN;
    return globe->surface.family == GLOBE_MOLTEN ? PROGRAM_SURFACE_HOT : PROGRAM_SURFACE;
}

static void draw_surface(Gpu *gpu, const Bake *bake, const Globe *globe, const GlobePose *pose)
{
    float drift = (float)fmod(pose->seconds * cloud_drift_per_second, 2 * GLM_PI);
    use_on_sphere(gpu, surface_program(gpu, bake, globe), globe, pose);
    uniform_mat3("cloud_turn", glms_mat3_mul(pose->turn, turn_about(GLMS_YUP, drift)).raw[0]);
    uniform_float("cycle", (float)fmod(pose->seconds / 100, 1));
    uniform_vec3("halfway", glms_vec3_normalize(glms_vec3_add(pose->light, GLMS_ZUP)).raw, 1);
    uniform_color("cloud_color", globe->clouds);
    uniform_color("glow_color", globe->glow);
    uniform_color("lamp_color", globe->lights);
    uniform_float("cloud_glow", globe->cloud_glow);
    uniform_float("face_size", bake->ready.face);
    uniform_float("settlement_face_size", bake->settlement.height / 2.0f);
    uniform_texture("ground", 0, bake->ready.ground.texture);
    uniform_texture("relief", 1, bake->ready.relief.texture);
    uniform_texture("clouds", 2, bake->ready.clouds.texture);
    uniform_texture("settlement", 3, bake->settlement.texture);
    uniform_texture("grain", 4, gpu->grain.texture);
    cover_sphere(gpu, pose);
}

static void draw_veil(Gpu *gpu, const Globe *globe, const GlobePose *pose)
{
    use_on_sphere(gpu, PROGRAM_VEIL, globe, pose);
    uniform_color("dark_color", globe->veil.dark);
    uniform_color("pale_color", globe->veil.pale);
    uniform_color("glow_color", globe->veil.glow);
    uniform_float("banding", globe->veil.banding);
    cover_sphere(gpu, pose);
}

static void draw_rings(Gpu *gpu, const Globe *globe, const GlobePose *pose)
{
    use_on_sphere(gpu, PROGRAM_RINGS, globe, pose);
    uniform_int("seed", (int)(globe->surface.seed & INT32_MAX));
    uniform_color("ring_color", globe->rings);
    gpu_ellipse(gpu, pose->centre, pose->tilt.col[1], ring_reach * pose->radius,
                1.15f * pose->radius);
    gpu_flush(gpu);
}

/* Draws those before the planet, or those beyond it. */
static void draw_moons(Gpu *gpu, const Globe *globe, const GlobePose *pose, bool near)
{
    for (const GlobeMoon *moon = globe->moons; moon < globe->moons + globe->moon_count; moon++) {
        vec3s place = globe_moon_place(moon, pose);
        GlobePose own = *pose;
        own.centre = (Point){pose->centre.x + place.x * pose->radius,
                             pose->centre.y - place.y * pose->radius};
        own.radius = moon->radius * pose->radius;
        if ((place.z > 0) != near || own.radius < 0.6f)
            continue;
        float sunward = glms_vec3_dot(place, pose->light);
        float aside = glms_vec3_norm(glms_vec3_muladds(pose->light, -sunward, place));
        use_on_sphere(gpu, PROGRAM_MOON, globe, &own);
        uniform_color("stone_color", moon->color);
        uniform_float("luck", moon->phase);
        uniform_float("sunlit", sunward > 0 ? 1 : glm_smoothstep(0.9f, 1.1f, aside));
        cover_sphere(gpu, &own);
    }
}

/* The pose is in points. */
static void draw_as_belt(Gpu *gpu, const Globe *globe, const GlobePose *pose)
{
    const float distance = 9, orbit = 1.62f;
    Sun sun = {.color = globe->starlight, .shine = 1, .corona = 1};
    sun_draw(gpu, &sun, (SunPose){pose->centre, 0.08f * pose->radius, pose->tilt});
    Belt belt = {
        {.major = {{0, 0, orbit}}, .minor = {{orbit, 0, 0}}}, 0.36f, .bodies = gpu->detail.rubble};
    Eye eye = {glms_vec3_scale(turn_forward(pose->turn), -distance), pose->turn, pose->centre,
               distance * pose->radius};
    belt_draw(gpu, globe, &belt, eye);
}

void globe_draw(Gpu *gpu, SurfaceCache *cache, const Globe *globe, GlobePose pose)
{
    if (pose.radius * gpu->scale < 0.6f)
        return;
    if (globe->surface.family == GLOBE_RUBBLE) {
        draw_as_belt(gpu, globe, &pose);
        return;
    }
    pose.centre = gpu_pixel(gpu, pose.centre);
    pose.radius *= gpu->scale;
    float reach = pose.radius * (globe->rings ? 3 : 2);
    if (fabsf(pose.centre.x - gpu->width / 2.0f) > gpu->width / 2.0f + reach ||
        fabsf(pose.centre.y - gpu->height / 2.0f) > gpu->height / 2.0f + reach)
        return;

    const Bake *bake =
        globe->scanned ? surface_cache_request(cache, gpu, globe, pose.radius) : NULL;
    gpu_draw_to_frame(gpu);
    draw_moons(gpu, globe, &pose, false);
    use_on_sphere(gpu, PROGRAM_HALO, globe, &pose);
    gpu_ring(gpu, pose.centre, fmaxf(pose.radius - 1, 0), pose.radius * halo_reach);
    gpu_flush(gpu);
    if (bake)
        draw_surface(gpu, bake, globe, &pose);
    else
        draw_veil(gpu, globe, &pose);
    if (globe->rings)
        draw_rings(gpu, globe, &pose);
    draw_moons(gpu, globe, &pose, true);
}
