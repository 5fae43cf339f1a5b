/* Draws a belt as many small bodies, lit by the star at its middle. */
#pragma once

#include "render/gpu.h"
#include "scene/globe_view.h"

/* The pose is in pixels. */
void belt_draw(Gpu *gpu, const Globe *globe, GlobePose *pose);
