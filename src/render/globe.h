/* Draws a planet with its air, rings and moons, or a belt about its star. */
#pragma once

#include "render/surface_cache.h"
#include "scene/globe_camera.h"

/* The pose is in points. */
void globe_draw(Gpu *gpu, SurfaceCache *cache, const Globe *globe, GlobePose pose);
