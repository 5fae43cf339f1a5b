#include "render/sky.h"

#include <math.h>

enum {
    NEBULA_COARSENESS = 3, /* pixels to a texel */
    GLARE_REACH = 16,      /* in radii of the sun, as in sun.frag */
};

static void paint_sky(Gpu *gpu, const Target *picture)
{
    Target nebula = {0};
    target_fit(&nebula, GL_RGBA16, picture->width / NEBULA_COARSENESS,
               picture->height / NEBULA_COARSENESS);
    gpu_draw_to(nebula.framebuffer, nebula.width, nebula.height);
    gpu_use(gpu, PROGRAM_NEBULA);
    gpu_cover(gpu, (Rect){0, 0, nebula.width, nebula.height});

    gpu_draw_to(picture->framebuffer, picture->width, picture->height);
    gpu_use(gpu, PROGRAM_SKY);
    uniform_float("scale", gpu->scale);
    uniform_texture("nebula", 0, nebula.texture);
    gpu_cover(gpu, (Rect){0, 0, picture->width, picture->height});
    target_destroy(&nebula);
}

/* Whole pixels, so that the sky is copied and not filtered. */
static int shift_for(float drift)
{
    return SKY_MARGIN + (int)lroundf(SKY_MARGIN * tanhf(drift / SKY_MARGIN));
}

void sky_draw(Gpu *gpu, Target *picture, Point drift)
{
    if (target_fit(picture, GL_RGBA8, gpu->width + 2 * SKY_MARGIN, gpu->height + 2 * SKY_MARGIN))
        paint_sky(gpu, picture);
    gpu_draw_to_frame(gpu);
    int x = shift_for(drift.x * gpu->scale), y = shift_for(drift.y * gpu->scale);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture->framebuffer);
    glBlitFramebuffer(x, y, x + gpu->width, y + gpu->height, 0, 0, gpu->width, gpu->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void sun_draw(Gpu *gpu, Point centre, float radius, Color color)
{
    Vertex vertex = {.shape = {centre.x, centre.y, radius}};
    color_unpack(color, vertex.color);
    gpu_draw_to_frame(gpu);
    gpu_use(gpu, PROGRAM_SUN);
    gpu_square(gpu, centre, radius * GLARE_REACH, &vertex);
    gpu_flush(gpu);
}
