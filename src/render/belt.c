#include "render/belt.h"

#include "base/dice.h"
#include "base/memory.h"
#include "scene/color.h"

#include <cglm/struct.h>

typedef struct Rock {
    Sighting seen;
    vec3s place;
    float size, shape;
    Color color;
} Rock;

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

/* `across` is from -1, the inner edge, to 1. */
static vec3s place_in(const Belt *belt, float angle, float across)
{
    vec3s outward = glms_vec3_sub(ellipse_point(&belt->orbit, angle), belt->orbit.centre);
    return glms_vec3_muladds(outward, 1 + across * belt->breadth, belt->orbit.centre);
}

static Rock roll_rock(Dice *dice, const GlobeSurface *surface, const Belt *belt)
{
    vec3s pole = glms_vec3_crossn(belt->orbit.major, belt->orbit.minor);
    float width = belt->breadth * glms_vec3_norm(belt->orbit.major);
    float angle = belt->angle + roll(dice) * 2 * GLM_PIf;
    Rock rock = {.place = place_in(belt, angle, 0.9f * roll_centred(dice))};
    rock.place = glms_vec3_muladds(pole, 0.2f * width * roll_centred(dice), rock.place);
    rock.shape = roll(dice);

    /* Few are large, as after many collisions. */
    rock.size = 0.0105f * width * (0.4f + 0.9f * surface->relief) /
                powf(0.003f + roll(dice), 0.28f + 0.24f * surface->relief);
    Color stone = color_mix(surface->palette.low, surface->palette.high, roll(dice));
    rock.color = color_mix(stone, surface->palette.accent, 3 * roll(dice) - 2);
    return rock;
}

static int farthest_first(const void *first, const void *second)
{
    const Rock *a = first, *b = second;
    return COMPARE(a->seen.scale, b->seen.scale);
}

static void draw_dust(Gpu *gpu, const Globe *globe, const Belt *belt, const Eye *eye)
{
    enum { SIDES = 48 };
    for (int side = 0; side < SIDES; side++) {
        Point corners[4];
        bool is_ahead = true;
        for (int i = 0; i < COUNT_OF(corners); i++) {
            int spoke = (side + i / 2) % SIDES;
            Sighting seen =
                eye_sight(eye, place_in(belt, 2 * GLM_PIf * spoke / SIDES, i % 3 ? 1.05f : -1));
            corners[i] = seen.point;
            is_ahead &= seen.scale > 0;
        }
        if (is_ahead)
            gpu_quad(gpu, corners, &(Vertex){0});
    }

    mat3s from_plane = {.col = {belt->orbit.major, belt->orbit.minor,
                                glms_vec3_sub(belt->orbit.centre, eye->position)}};
    mat3s from_pixel = {{{1, 0, 0}, {0, -1, 0}, {-eye->centre.x, eye->centre.y, -eye->focal}}};
    mat3s to_plane = glms_mat3_mul(glms_mat3_inv(glms_mat3_mul(eye->turn, from_plane)), from_pixel);
    gpu_use(gpu, PROGRAM_DUST);
    uniform_mat3("to_plane", to_plane.raw[0]);
    uniform_float("breadth", belt->breadth);
    uniform_int("seed", (int)(globe->surface.seed & INT32_MAX));
    uniform_color("ring_color", globe->rings);
    uniform_color("starlight", color_of_daylight(globe->starlight));
    gpu_flush(gpu);
}

static void queue_rock(Gpu *gpu, const Rock *rock, const Eye *eye)
{
    Point at = rock->seen.point;
    float radius = rock->size * rock->seen.scale;
    Vertex vertex = {.shape = {at.x, at.y, radius, rock->shape}};
    color_unpack(rock->color, vertex.color);
    /* The light is raised towards the viewer, or the near side would be all silhouettes. */
    vec3s outward = glms_vec3_normalize(glms_mat3_mulv(eye->turn, rock->place));
    glm_vec3_normalize_to((vec3){-outward.x, 0.5f - outward.y, 0.55f - 0.4f * outward.z},
                          vertex.style);
    gpu_square(gpu, at, radius + 0.7f, &vertex);
}

void belt_draw(Gpu *gpu, const Globe *globe, const Belt *belt, Eye eye)
{
    eye = gpu_eye(gpu, eye);
    gpu_draw_to_frame(gpu);
    draw_dust(gpu, globe, belt, &eye);

    Rock *rocks = NEW(Rock, belt->bodies);
    Dice dice = dice_begin(globe->surface.seed, "bodies of a belt", 0, 0);
    int count = 0;
    for (int i = 0; i < belt->bodies; i++) {
        Rock *rock = &rocks[count];
        *rock = roll_rock(&dice, &globe->surface, belt);
        rock->seen = eye_sight(&eye, rock->place);
        float radius = rock->size * rock->seen.scale;
        count += radius > 0.15f && radius < 0.1f * eye.focal;
    }
    array_sort(rocks, count, sizeof *rocks, farthest_first);
    for (int i = 0; i < count; i++)
        queue_rock(gpu, &rocks[i], &eye);
    free(rocks);
    gpu_use(gpu, PROGRAM_ROCK);
    uniform_mat3("turn", eye.turn.raw[0]);
    uniform_color("starlight", color_of_daylight(globe->starlight));
    gpu_flush(gpu);
}
