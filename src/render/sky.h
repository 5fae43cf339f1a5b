/* What lies behind a scene: far stars, nebulae, and a sun. */
#pragma once

#include "render/gpu.h"

enum { SKY_MARGIN = 96 }; /* pixels on each side of the frame, for drifting */

/* Covers the frame. `picture` starts zeroed, and keeps the sky until the frame's size changes.
 * `drift` shifts it a little, by any number of points, for a sense of depth. */
void sky_draw(Gpu *gpu, Target *picture, Point drift);

/* A star seen from its own system, with its glare. In pixels. */
void sun_draw(Gpu *gpu, Point centre, float radius, Color color);
