/* The sky from anywhere in the galaxy: its glow, and the real stars near by. */
#pragma once

#include "render/gpu.h"
#include "scene/sky_view.h"

enum { SKY_MARGIN = 64 }; /* pixels on each side of the frame, for drifting */

/* A zeroed one is empty and ready. While the view moves, the sky is painted coarsely, straight
 * into the frame. Once it rests, a sharp picture is painted a strip at a time, and kept. */
typedef struct Sky {
    Target chart; /* the galaxy from above */
    Target coarse_glow, fine_glow, picture;
    uint64_t view_key, picture_key;
    int strips_done; /* of the fine glow */
    SkyStars stars;
    ARRAY(vec3s) far_stars;
} Sky;

void sky_destroy(Sky *sky);

/* Covers the frame. `field` may be NULL. With `at_once`, the sky is sharp from the first. */
void sky_draw(Gpu *gpu, Sky *sky, const SkyView *view, const Starfield *field, bool at_once);

/* Whether the sky last drawn is yet to be sharpened. */
bool sky_is_coarse(const Sky *sky);

/* Whether that work has begun. */
bool sky_is_sharpening(const Sky *sky);

/* The most texture memory that it takes behind a frame of the present size. */
size_t sky_bytes(const Gpu *gpu);
