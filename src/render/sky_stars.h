/* Draws the stars of the sky: the real ones near by, and a grain of far ones. */
#pragma once

#include "render/gpu.h"
#include "scene/sky_camera.h"

/* Part of the sky, in pixels. */
typedef struct SkyCanvas {
    Eye eye;
    int width, height;
} SkyCanvas;

/* Memory that is kept from one frame to the next. A zeroed one is empty and ready. */
typedef struct SkyStarDrawing {
    SkyStars near;
    ARRAY(vec3s) far;
    ARRAY(Vertex) large;
} SkyStarDrawing;

void sky_stars_free(SkyStarDrawing *drawing);

/* Over whatever is being drawn to, whose galactic `glow` is in that texture. `field` may be NULL.
 */
void sky_stars_draw(Gpu *gpu, SkyStarDrawing *drawing, const SkyCamera *camera,
                    const Starfield *field, SkyCanvas canvas, GLuint glow);
