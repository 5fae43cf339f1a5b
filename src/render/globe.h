/* Draws planets. */
#pragma once

#include "render/bakery.h"
#include "scene/globe_view.h"

/* With `at_once`, any baking that the globe needs is finished first. */
void globe_draw(Gpu *gpu, Bakery *bakery, const Globe *globe, const GlobeView *view, bool at_once);
