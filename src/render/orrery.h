/* Draws a system: its orbits, belts, planets and stars. */
#pragma once

#include "render/bakery.h"
#include "scene/orrery_camera.h"

void orrery_draw(Gpu *gpu, Bakery *bakery, const Orrery *orrery, const OrreryView *view);
