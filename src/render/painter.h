/* Draws the toolkit's draw lists. */
#pragma once

#include "render/atlas.h"
#include "render/fonts.h"
#include "render/gpu.h"

/* Text and pictures are kept in the atlas from one frame to the next. */
void painter_draw(Gpu *gpu, Atlas *atlas, Fonts *fonts, DrawList list);
