#include "render/sky_stars.h"

#include "scene/color.h"

#include <cglm/struct.h>

enum { FAR_STARS = 16000 };

void sky_stars_free(SkyStarDrawing *drawing)
{
    ARRAY_FREE(&drawing->near);
    ARRAY_FREE(&drawing->far);
    ARRAY_FREE(&drawing->large);
}

static void scatter_far_stars(SkyStarDrawing *drawing)
{
    Dice dice = dice_begin(0, "far stars", 0, 0);
    while (drawing->far.count < FAR_STARS) {
        vec3s share;
        for (int axis = 0; axis < 3; axis++)
            share.raw[axis] = (float)dice_unit(&dice);
        ARRAY_PUSH(&drawing->far, share);
    }
}

static bool sight(SkyCanvas canvas, vec3s offset, Point *point)
{
    const float margin = 30;
    Sighting seen = eye_sight(&canvas.eye, offset);
    *point = seen.point;
    return seen.scale > 0 && point->x > -margin && point->y > -margin &&
           point->x < canvas.width + margin && point->y < canvas.height + margin;
}

/* A star, or the streak that it leaves. */
typedef struct Spark {
    Point at, tail;
    Color color;
    float size, reach; /* pixels: of its core and its glare */
    float strength;
    float threshold; /* of the glow's starriness, below which it is hidden */
} Spark;

/* False if it is out of sight. */
static bool place_spark(Spark *spark, SkyCanvas canvas, vec3s offset, vec3s motion)
{
    if (!sight(canvas, offset, &spark->at))
        return false;
    spark->tail = spark->at;
    Sighting before = eye_sight(&canvas.eye, glms_vec3_add(offset, motion));
    if (before.scale > 0) {
        Point streak = {before.point.x - spark->at.x, before.point.y - spark->at.y};
        float kept = fminf(0.1f * canvas.height / (fabsf(streak.x) + fabsf(streak.y) + 1), 1);
        spark->tail = (Point){spark->at.x + streak.x * kept, spark->at.y + streak.y * kept};
    }
    return true;
}

/* Faint, still stars are drawn as dots, and the rest are kept for a second pass. */
static void queue_spark(Gpu *gpu, SkyStarDrawing *drawing, Spark spark)
{
    const float largest_dot = 2 * gpu->scale;
    Point at = spark.at, tail = spark.tail;
    float streak = hypotf(tail.x - at.x, tail.y - at.y);
    Vertex vertex = {at, .shape = {at.x, at.y, spark.size, spark.reach},
                     .style = {spark.strength / sqrtf(1 + 0.06f * streak), spark.threshold},
                     .extra = {tail.x, tail.y}};
    color_unpack(spark.color, vertex.color);
    if (streak < 0.5f && spark.reach < largest_dot)
        ARRAY_PUSH(&gpu->vertices, vertex);
    else
        ARRAY_PUSH(&drawing->large, vertex);
}

static void draw_large_stars(Gpu *gpu, SkyStarDrawing *drawing)
{
    EACH(vertex, drawing->large) {
        Point at = vertex->position, tail = {vertex->extra[0], vertex->extra[1]};
        float reach = vertex->shape[3];
        vec2 past = {at.x - tail.x, at.y - tail.y + 1e-3f};
        glm_vec2_scale_as(past, reach, past);
        gpu_stroke(gpu, (Point){at.x + past[0], at.y + past[1]},
                   (Point){tail.x - past[0], tail.y - past[1]}, reach, vertex);
    }
    drawing->large.count = 0;
    gpu_flush(gpu);
}

/* Beyond the generated sectors, stars are only a grain: one flat box of them, repeated through
 * space, and shown where the glow is bright. */
static void queue_far_stars(Gpu *gpu, SkyStarDrawing *drawing, const SkyCamera *camera,
                            SkyCanvas canvas)
{
    const vec3s box = {{9000, 9000, 4000}}; /* light years */
    const double place[] = {camera->place.x, camera->place.y, camera->place.z};
    vec3s corner;
    for (int axis = 0; axis < 3; axis++)
        corner.raw[axis] = (float)(ceil(place[axis] / box.raw[axis]) - place[axis] / box.raw[axis]);
    /* Streaks cost more than dots, and fewer fill the sky. */
    float speed = glm_smoothstep(0, 12, glms_vec3_norm(camera->motion));
    for (int i = 0; i < (int)(FAR_STARS * (1 - 0.8f * speed)); i++) {
        vec3s share =
            glms_vec3_subs(glms_vec3_fract(glms_vec3_add(drawing->far.items[i], corner)), 0.5f);
        float fade = glm_clamp_zo(12 * (0.5f - glms_vec3_max(glms_vec3_abs(share))));
        Spark spark = {.size = 0.62f * gpu->scale,
                       .reach = 1.4f * gpu->scale,
                       .strength = fade * (0.16f + 0.3f * glm_pow2(i % 17 / 16.0f) + 0.4f * speed),
                       .threshold = 0.02f + (float)i / FAR_STARS * 0.7f};
        if (!place_spark(&spark, canvas, glms_vec3_mul(share, box), camera->motion))
            continue;
        spark.color = color_mix(0xFFDCB8FF, 0xB8D0FFFF, i % 7 / 6.0f);
        queue_spark(gpu, drawing, spark);
    }
}

static void queue_near_stars(Gpu *gpu, SkyStarDrawing *drawing, const SkyCamera *camera,
                             SkyCanvas canvas)
{
    EACH(star, drawing->near) {
        float glare = fminf(star->glare, 13) * (1 - 0.6f * camera->dimming);
        Spark spark = {.color = star->star->color,
                       .size = (0.62f + 0.012f * glare * glare) * gpu->scale,
                       .strength = fminf(4 * glare, 0.22f + 0.2f * glare),
                       .threshold = -1};
        spark.reach = spark.size * glm_lerp(2.2f, 9, glm_smoothstep(3.5f, 9, glare));
        if (place_spark(&spark, canvas, star->offset, camera->motion))
            queue_spark(gpu, drawing, spark);
    }
}

void sky_stars_draw(Gpu *gpu, SkyStarDrawing *drawing, const SkyCamera *camera,
                    const Starfield *field, SkyCanvas canvas, GLuint glow)
{
    scatter_far_stars(drawing);
    drawing->near.count = 0;
    if (field)
        starfield_gather(field, camera->place, gpu->detail.stars, &drawing->near);
    gpu_blend();
    gpu_use(gpu, PROGRAM_SKY_STAR);
    uniform_texture("glow", 0, glow);
    uniform_float("exposure", 1 - camera->dimming);
    queue_far_stars(gpu, drawing, camera, canvas);
    queue_near_stars(gpu, drawing, camera, canvas);
    gpu_flush_dots(gpu);
    draw_large_stars(gpu, drawing);
}
