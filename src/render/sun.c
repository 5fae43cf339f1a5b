#include "render/sun.h"

#include "scene/color.h"

#include <cglm/struct.h>

/* In radii of the star. */
static const float flare_reach = 1.6f, disc_reach = 4.6f, nebula_reach = 5.2f, beam_reach = 13;

/* Sets the uniforms of sun.glsl. The pose is in pixels. */
static void use_on_sun(Gpu *gpu, Program program, const Sun *sun, const SunPose *pose, float reach)
{
    /* Every motion in the shaders repeats within this, so its end does not show. */
    const double period = 1000;
    gpu_use(gpu, program);
    uniform_vec2("centre", pose->centre.x, pose->centre.y);
    uniform_float("radius", pose->radius);
    uniform_float("reach", reach);
    uniform_mat3("tilt", pose->tilt.raw[0]);
    uniform_float("cycle", (float)fmod(gpu->seconds / period, 1));
    uniform_float("luck", sun->chance);
    uniform_float("hole", sun->is_hole);
    uniform_float("shine", sun->shine);
    uniform_color("star_color", sun->color);
    uniform_color("deep_color", color_deepened(sun->color));
    uniform_float("dazzle", sun->shine * (1 - glm_smoothstep(20, 130, pose->radius / gpu->scale)));
    uniform_texture("grain", 0, gpu->grain.texture);
}

static void cover_ring(Gpu *gpu, const SunPose *pose, float inner, float outer)
{
    gpu_ring(gpu, pose->centre, fmaxf(pose->radius * inner - 1, 0), pose->radius * outer + 1);
    gpu_flush(gpu);
}

static void draw_surroundings(Gpu *gpu, const Sun *sun, const SunPose *pose)
{
    const SunFeatures *features = &sun->features;
    if (features->nebula > 0) {
        use_on_sun(gpu, PROGRAM_SUN_NEBULA, sun, pose, nebula_reach);
        uniform_float("strength", features->nebula);
        cover_ring(gpu, pose, 1, nebula_reach);
    }
    if (sun->is_hole)
        return;

    /* Glare is in the eye, so a star that looks small has a wide one for its size. */
    float reach = glm_clamp(230 * gpu->scale / pose->radius, 2.6f, 9);
    use_on_sun(gpu, PROGRAM_SUN_CORONA, sun, pose, reach);
    uniform_float("strength", sun->corona);
    uniform_float("winds", features->winds);
    cover_ring(gpu, pose, 1, reach);
    if (features->flares > 0.05f) {
        use_on_sun(gpu, PROGRAM_SUN_FLARES, sun, pose, flare_reach);
        uniform_float("strength", features->flares);
        cover_ring(gpu, pose, 1, flare_reach);
    }
}

/* They sweep round the pole. */
static void draw_beams(Gpu *gpu, const Sun *sun, const SunPose *pose)
{
    float sweep = (float)fmod(gpu->seconds * 0.9, 2 * GLM_PI) + 6 * sun->chance;
    vec3s way =
        glms_mat3_mulv(pose->tilt, (vec3s){{0.4f * cosf(sweep), 0.92f, 0.4f * sinf(sweep)}});
    Point tip = {way.x * beam_reach * pose->radius, -way.y * beam_reach * pose->radius};
    use_on_sun(gpu, PROGRAM_SUN_BEAMS, sun, pose, beam_reach);
    uniform_vec2("way", way.x, way.y);
    gpu_stroke(gpu, (Point){pose->centre.x - tip.x, pose->centre.y - tip.y},
               (Point){pose->centre.x + tip.x, pose->centre.y + tip.y}, 2.4f * pose->radius,
               &(Vertex){0});
    gpu_flush(gpu);
}

void sun_draw(Gpu *gpu, const Sun *sun, SunPose pose)
{
    const SunFeatures *features = &sun->features;
    pose.centre = gpu_pixel(gpu, pose.centre);
    pose.radius *= gpu->scale * (1 + 0.05f * features->pulse * (float)sin(gpu->seconds * 0.8));
    if (pose.radius < 0.3f)
        return;
    gpu_draw_to_frame(gpu);
    draw_surroundings(gpu, sun, &pose);

    use_on_sun(gpu, PROGRAM_SUN, sun, &pose, 1);
    uniform_float("cell_size", sun->cells);
    uniform_float("mottling", sun->mottling);
    uniform_float("spots", sun->spots);
    uniform_float("crust", features->crust);
    cover_ring(gpu, &pose, 0, 1);

    if (sun->is_hole || features->disc > 0 || features->halo > 0) {
        use_on_sun(gpu, PROGRAM_SUN_DISC, sun, &pose, disc_reach);
        uniform_float("strength", fmaxf(features->disc, 0.7f * sun->is_hole));
        uniform_float("halo", features->halo);
        gpu_ellipse(gpu, pose.centre, pose.tilt.col[1], disc_reach * pose.radius,
                    2.6f * pose.radius);
        gpu_flush(gpu);
    }
    if (features->beams > 0)
        draw_beams(gpu, sun, &pose);
}
