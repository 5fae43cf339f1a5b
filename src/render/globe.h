/* Draws a planet with its air, rings and moons, or a belt about its star. */
#pragma once

#include "render/bakery.h"
#include "scene/globe_view.h"

/* The pose is in points. */
void globe_draw(Gpu *gpu, Bakery *bakery, const Globe *globe, GlobePose pose);
