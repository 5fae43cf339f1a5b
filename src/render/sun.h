/* Draws a star from within its system, with all that it sheds and feeds on. */
#pragma once

#include "render/gpu.h"
#include "scene/sun.h"

/* The pose is in points. */
void sun_draw(Gpu *gpu, const Sun *sun, SunPose pose);
