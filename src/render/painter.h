/* Draws the toolkit's draw lists. */
#pragma once

#include "render/atlas.h"
#include "render/fonts.h"
#include "render/gpu.h"
#include "render/svg_worker.h"

/* Text and pictures are kept in the atlas from one frame to the next. An intricate picture is left
 * out until the `svg_worker` has made it; with none, it is made at once. */
void painter_draw(Gpu *gpu, Atlas *atlas, SvgWorker *svg_worker, Fonts *fonts, DrawList list);
