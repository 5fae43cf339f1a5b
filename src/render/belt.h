/* Draws a belt as many small bodies in a band of dust, lit by the star at the origin. */
#pragma once

#include "render/gpu.h"
#include "scene/orrery.h"

typedef struct Belt {
    Ellipse orbit;
    float breadth; /* from its middle to either edge, as a share of the orbit's size */
    float angle;   /* radians by which it has gone round */
    int bodies;
} Belt;

/* The eye is in points. */
void belt_draw(Gpu *gpu, const Globe *globe, const Belt *belt, Eye eye);
