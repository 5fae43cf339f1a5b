/* Pictures that lie on the galactic plane, and are drawn only where they have something to show. */
#pragma once

#include "render/gpu.h"
#include "scene/map_camera.h"

/* Light years on the plane. */
typedef struct PlaneCover {
    Rect extent;         /* of the picture */
    ARRAY(Rect) patches; /* they cover what shows, and little else */
} PlaneCover;

/* The cells of a picture, in rows of rising y, of which those with more than `least_alpha` show. */
typedef struct PlaneCells {
    const uint8_t *rgba;
    int width, height;
    int least_alpha;
    int patch_side; /* cells */
} PlaneCells;

/* Returns a new filtered texture of the cells, and fits the cover to them. */
GLuint plane_texture_new(PlaneCover *cover, PlaneCells cells, Rect extent);

/* Queues what is in view, and gives the program in use `to_texture`, from a pixel. */
void plane_queue(Gpu *gpu, const PlaneCover *cover, const MapCamera *camera);
