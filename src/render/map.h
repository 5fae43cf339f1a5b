/* Draws the map of the stars. */
#pragma once

#include "render/gpu.h"
#include "scene/map_camera.h"
#include "scene/territory.h"

/* At the most. */
#define TERRITORY_PICTURE_BYTES \
    (sizeof(TerritoryCell) * TERRITORY_LONGEST_SIDE * TERRITORY_LONGEST_SIDE)

/* The territories last drawn. A zeroed one is empty and ready. */
typedef struct TerritoryPicture {
    uint64_t key;
    GLuint texture;      /* zero if nobody holds anything */
    Rect extent;         /* light years on the plane */
    ARRAY(Rect) patches; /* likewise: they cover what is held, and little else */
} TerritoryPicture;

void territory_picture_destroy(TerritoryPicture *picture);

void map_draw(Gpu *gpu, TerritoryPicture *picture, const StarMap *map, const MapCamera *camera,
              MapMarks marks);
