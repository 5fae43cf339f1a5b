/* Draws a system: its orbits, belts, planets and stars. */
#pragma once

#include "render/surface_cache.h"
#include "scene/orrery_camera.h"

void orrery_draw(Gpu *gpu, SurfaceCache *cache, const Orrery *orrery, const OrreryMoment *moment);
