/* The sky from anywhere in the galaxy: its glow, and the real stars near by. */
#pragma once

#include "render/sky_stars.h"

enum { SKY_MARGIN = 64 }; /* pixels on each side of the frame, for drifting */

/* A zeroed one is empty and ready. While the camera moves, the sky is painted coarsely, straight
 * into the frame. Once it rests, a sharp picture is painted a strip at a time, and kept. */
typedef struct Sky {
    Target chart; /* the galaxy from above */
    Target coarse_glow, fine_glow, picture;
    uint64_t camera_key, picture_key;
    bool is_moving;
    int strips_done; /* of the fine glow */
    SkyStarDrawing stars;
} Sky;

void sky_destroy(Sky *sky);

/* Covers the frame. `field` may be NULL. With `at_once`, the sky is sharp from the first.
 * Returns whether this frame had a chore that the next few will not have, unlike steady motion. */
bool sky_draw(Gpu *gpu, Sky *sky, const SkyCamera *camera, const Starfield *field, bool at_once);

/* Whether the sky last drawn is yet to be sharpened. */
bool sky_is_coarse(const Sky *sky);

/* The most texture memory that it takes behind a frame of the present size. */
size_t sky_bytes(const Gpu *gpu);
