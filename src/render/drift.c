#include "render/drift.h"

#include "base/memory.h"
#include "scene/color.h"

#include <cglm/util.h>

/* The murk that a texel's alpha runs between, as in murk.frag, and the least that shows. */
static const float clearest = -1, thickest = 3, faintest = -0.22f;

void drift_picture_destroy(DriftPicture *picture)
{
    glDeleteTextures(1, &picture->texture);
    ARRAY_FREE(&picture->clouds.patches);
    ARRAY_FREE(&picture->dashes);
    target_destroy(&picture->coarse);
    *picture = (DriftPicture){0};
}

static uint8_t byte_of(float value, float low, float high)
{
    return (uint8_t)roundf(UINT8_MAX * glm_clamp_zo(glm_percent(low, high, value)));
}

static void update_picture(DriftPicture *picture, const DriftChart *chart)
{
    const float patch_width = 6; /* light years */
    int patch_side = MAX((int)roundf(patch_width / chart->pitch), 1);
    if (picture->texture && picture->key == chart->key)
        return;
    uint8_t *texels = NEW(uint8_t, 4 * chart->columns * chart->rows), *texel = texels;
    for (int row = 0; row < chart->rows; row++)
        for (int column = 0; column < chart->columns; column++) {
            MapPlace place = {chart->x + column * chart->pitch, chart->y + row * chart->pitch};
            Point current = drift_chart_current(chart, place);
            *texel++ = byte_of(current.x, -1, 1);
            *texel++ = byte_of(current.y, -1, 1);
            *texel++ = byte_of(drift_chart_presence(chart, place), 0, 1);
            *texel++ = byte_of(chart->murk[row * chart->columns + column], clearest, thickest);
        }
    glDeleteTextures(1, &picture->texture);
    picture->key = chart->key;
    picture->texture =
        plane_texture_new(&picture->clouds,
                          (PlaneCells){texels, chart->columns, chart->rows,
                                       byte_of(faintest, clearest, thickest), patch_side},
                          (Rect){chart->x - chart->pitch / 2, chart->y - chart->pitch / 2,
                                 chart->columns * chart->pitch, chart->rows * chart->pitch});
    free(texels);
}

static void draw_clouds(Gpu *gpu, const DriftPicture *picture, const MapCamera *camera)
{
    const float grain_width = 75, seconds_to_cross = 240; /* light years, which the grain spans */
    Rect extent = picture->clouds.extent;
    gpu_use(gpu, PROGRAM_MURK);
    uniform_vec2("viewport", gpu->width, gpu->height);
    plane_queue(gpu, &picture->clouds, camera);
    uniform_vec2("repeats", extent.width / grain_width, extent.height / grain_width);
    uniform_float("cycle", (float)fmod(gpu->seconds / seconds_to_cross, 1));
    uniform_float("detail", 1 - 0.8f * glm_smoothstep(0.35f, 1.1f, camera->shot.span));
    uniform_texture("chart", 0, picture->texture);
    uniform_texture("grain", 1, gpu->grain.texture);
    gpu_flush(gpu);
}

/* From afar there are many stars to draw as well, so the clouds get a quarter of the pixels. */
static void draw_clouds_coarsely(Gpu *gpu, DriftPicture *picture, const MapCamera *camera)
{
    Target *coarse = &picture->coarse;
    target_fit(coarse, GL_RGBA8, (gpu->width + 1) / 2, (gpu->height + 1) / 2);
    gpu_draw_to(coarse->framebuffer, coarse->width, coarse->height);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_clouds(gpu, picture, camera);

    gpu_draw_to_frame(gpu);
    gpu_use(gpu, PROGRAM_ENLARGE);
    plane_queue(gpu, &picture->clouds, camera);
    uniform_texture("picture", 0, coarse->texture);
    gpu_flush(gpu);
}

static void draw_streaks(Gpu *gpu, DriftPicture *picture, const DriftChart *chart,
                         const MapCamera *camera)
{
    picture->dashes.count = 0;
    drift_streaks(&picture->dashes, chart, camera, gpu->seconds);
    EACH(dash, picture->dashes) {
        Point from = gpu_pixel(gpu, dash->from), to = gpu_pixel(gpu, dash->to);
        float half_width = glm_lerp(0.6f, 0.85f, dash->pace) * gpu->scale;
        Vertex vertex = {.shape = {from.x, from.y, to.x, to.y},
                         .style = {half_width, dash->from_light, dash->to_light}};
        color_unpack(color_mix(DRIFT_SLOW_COLOR, DRIFT_SWIFT_COLOR, dash->pace * dash->pace),
                     vertex.color);
        gpu_stroke(gpu, from, to, half_width + 0.5f, &vertex);
    }
    gpu_use(gpu, PROGRAM_STREAK);
    gpu_flush(gpu);
}

void drift_draw(Gpu *gpu, DriftPicture *picture, const DriftChart *chart, const MapCamera *camera)
{
    const float coarse_span = 0.15f; /* light years to the point */
    update_picture(picture, chart);
    if (camera->shot.span > coarse_span)
        draw_clouds_coarsely(gpu, picture, camera);
    else
        draw_clouds(gpu, picture, camera);
    draw_streaks(gpu, picture, chart, camera);
}
