/* Draws the Drift on the map: its clouds and storms, and the streaks of its currents. */
#pragma once

#include "render/plane.h"
#include "scene/drift_chart.h"

/* At the most. */
#define DRIFT_PICTURE_BYTES ((size_t)4 * DRIFT_LONGEST_SIDE * DRIFT_LONGEST_SIDE)

/* The chart last drawn. A zeroed one is empty and ready. */
typedef struct DriftPicture {
    uint64_t key;
    GLuint texture;
    PlaneCover clouds;
    Target coarse; /* half the size of the frame */
    DriftDashes dashes;
} DriftPicture;

void drift_picture_destroy(DriftPicture *picture);

void drift_draw(Gpu *gpu, DriftPicture *picture, const DriftChart *chart, const MapCamera *camera);
