/* Draws the map of the stars. */
#pragma once

#include "render/gpu.h"
#include "scene/map_camera.h"

/* The territories last drawn. A zeroed one is empty and ready. */
typedef struct TerritoryPicture {
    uint64_t key;
    GLuint texture; /* zero if nobody holds anything */
    Rect extent;    /* light years on the plane */
    size_t bytes;
} TerritoryPicture;

void territory_picture_destroy(TerritoryPicture *picture);

void map_draw(Gpu *gpu, TerritoryPicture *picture, const StarMap *map, const MapCamera *camera,
              MapMarks marks);
