#include "render/orrery.h"

#include "render/belt.h"
#include "render/globe.h"
#include "render/sun.h"
#include "scene/color.h"

#include <cglm/struct.h>

/* A trail, brightest just behind its body. */
static void queue_orbit(Gpu *gpu, const Orrery *orrery, const OrreryMoment *moment, int index)
{
    enum { SEGMENTS = 120 };
    const OrreryBody *body = &orrery->bodies[index];
    Eye eye = gpu_eye(gpu, moment->eye);
    Ellipse ellipse = ellipse_of(&body->orbit);
    ellipse.centre = glms_vec3_add(ellipse.centre, orrery_place(orrery, body->parent, moment->day));
    float head = ellipse_angle(&ellipse, orrery_place(orrery, index, moment->day));
    bool is_hovered = index == moment->hovered;
    Color color = is_hovered ? 0xF0CD82 : body->is_sun ? body->sun.color >> 8 : 0x9FB8E8;
    float half_width = (is_hovered ? 0.8f : 0.55f) * gpu->scale;

    Sighting last = eye_sight(&eye, ellipse_point(&ellipse, head));
    for (int i = 1; i <= SEGMENTS; i++) {
        /* Segments are shortest by the body, where the camera comes closest. */
        float even = (float)i / SEGMENTS, behind = even - 0.12f * sinf(2 * GLM_PIf * even);
        Sighting next = eye_sight(&eye, ellipse_point(&ellipse, head - 2 * GLM_PIf * behind));
        if (last.scale > 0 && next.scale > 0) {
            Point a = last.point, b = next.point;
            float strength = (is_hovered ? 0.5f : 0.17f) + 0.5f * powf(1 - behind, 4);
            Vertex vertex = {.shape = {a.x, a.y, b.x, b.y}, .style = {half_width}};
            color_unpack(color_from_rgb(color, strength * (body->is_sun ? 0.5f : 1)), vertex.color);
            gpu_stroke(gpu, a, b, half_width + 0.5f, &vertex);
        }
        last = next;
    }
}

static void draw_orbits(Gpu *gpu, const Orrery *orrery, const OrreryMoment *moment)
{
    for (int i = 1; i < orrery->count; i++)
        if (!orrery_is_belt(&orrery->bodies[i]) || i == moment->hovered)
            queue_orbit(gpu, orrery, moment, i);
    gpu_draw_to_frame(gpu);
    gpu_use(gpu, PROGRAM_LANE);
    float size = moment->eye.focal * orrery->reach / glms_vec3_norm(moment->eye.position);
    uniform_float("strength", glm_smoothstep(10, 120, size));
    uniform_float("clearance", 1e-3f);
    gpu_flush(gpu);
}

static void draw_belt(Gpu *gpu, const Orrery *orrery, const OrreryMoment *moment, int index)
{
    const float half_width = 0.065f;
    const OrreryBody *body = &orrery->bodies[index];
    Belt belt = {ellipse_of(&body->orbit), half_width / body->orbit.distance,
                 .bodies = gpu->detail.rubble / 3};
    belt.angle = ellipse_angle(&belt.orbit, orrery_place(orrery, index, moment->day));
    belt_draw(gpu, &body->globe, &belt, moment->eye);
}

typedef struct Standing {
    int index;
    float scale;
} Standing;

static int farthest_first(const void *first, const void *second)
{
    const Standing *a = first, *b = second;
    return a->scale != b->scale ? COMPARE(a->scale, b->scale) : COMPARE(a->index, b->index);
}

void orrery_draw(Gpu *gpu, SurfaceCache *cache, const Orrery *orrery, const OrreryMoment *moment)
{
    draw_orbits(gpu, orrery, moment);
    Standing order[ORRERY_BODIES];
    int count = 0;
    for (int i = 0; i < orrery->count; i++) {
        if (orrery_is_belt(&orrery->bodies[i]))
            draw_belt(gpu, orrery, moment, i);
        else if (!i || i != moment->hidden)
            order[count++] =
                (Standing){i, eye_sight(&moment->eye, orrery_place(orrery, i, moment->day)).scale};
    }
    array_sort(order, count, sizeof *order, farthest_first);
    for (const Standing *next = order; next < order + count; next++) {
        const OrreryBody *body = &orrery->bodies[next->index];
        if (body->is_sun)
            sun_draw(gpu, &body->sun, orrery_sun_pose(orrery, moment, next->index));
        else
            globe_draw(gpu, cache, &body->globe, orrery_globe_pose(orrery, moment, next->index));
    }
}
