#include "render/belt.h"

#include "base/dice.h"
#include "base/memory.h"
#include "scene/color.h"

#include <cglm/cglm.h>

enum { BODIES = 3200 };

typedef struct Body {
    vec3 place; /* before the viewer, in the pose's radii */
    float size, shape;
    Color color;
} Body;

static float roll(Dice *dice)
{
    return (float)dice_unit(dice);
}

/* From -1 to 1, and most often near 0. */
static float roll_centred(Dice *dice)
{
    float first = roll(dice);
    return first - roll(dice);
}

static Body roll_body(Dice *dice, const GlobeSurface *surface, GlobePose *pose)
{
    float angle = roll(dice) * 2 * GLM_PIf;
    float orbit = 1.7f + 0.5f * roll_centred(dice);
    float height = 0.11f * roll_centred(dice);
    Body body = {.shape = roll(dice)};
    glm_mat3_mulv(pose->turn, (vec3){orbit * sinf(angle), height, orbit * cosf(angle)}, body.place);

    /* Few are large, as after many collisions, and the near ones look larger. */
    float size = 0.0045f / powf(0.002f + roll(dice), 0.3f + 0.24f * surface->relief);
    body.size = size * (0.5f + 0.8f * surface->relief) * expf(0.3f * body.place[2]);
    Color stone = color_mix(surface->palette.low, surface->palette.high, roll(dice));
    body.color = color_mix(stone, surface->palette.accent, 3 * roll(dice) - 2);
    return body;
}

static int compare_depths(const void *first, const void *second)
{
    const Body *a = first, *b = second;
    return COMPARE(a->place[2], b->place[2]);
}

void belt_draw(Gpu *gpu, const Globe *globe, GlobePose *pose)
{
    Body *bodies = NEW(Body, BODIES);
    Dice dice = dice_begin(globe->surface.seed, "bodies of a belt", 0, 0);
    for (int i = 0; i < BODIES; i++)
        bodies[i] = roll_body(&dice, &globe->surface, pose);
    array_sort(bodies, BODIES, sizeof *bodies, compare_depths);

    for (const Body *body = bodies; body < bodies + BODIES; body++) {
        Point at = {pose->centre.x + body->place[0] * pose->radius,
                    pose->centre.y - body->place[1] * pose->radius};
        float radius = body->size * pose->radius;
        Vertex vertex = {.shape = {at.x, at.y, radius, body->shape}};
        color_unpack(body->color, vertex.color);
        /* The light is raised towards the viewer, or the near side would be all silhouettes. */
        glm_vec3_normalize_to(
            (vec3){-body->place[0], 1 - body->place[1], 1 - 0.4f * body->place[2]}, vertex.style);
        gpu_square(gpu, at, radius + 1, &vertex);
    }
    free(bodies);
    gpu_use(gpu, PROGRAM_ROCK);
    uniform_mat3("turn", pose->turn[0]);
    uniform_color("starlight", color_of_daylight(globe->starlight));
    gpu_flush(gpu);
}
