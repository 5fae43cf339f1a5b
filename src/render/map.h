/* Draws the map of the stars. */
#pragma once

#include "render/drift.h"
#include "scene/territory.h"

/* At the most. */
#define MAP_PICTURE_BYTES \
    (sizeof(TerritoryCell) * TERRITORY_LONGEST_SIDE * TERRITORY_LONGEST_SIDE + DRIFT_PICTURE_BYTES)

/* The territories and the Drift last drawn. A zeroed one is empty and ready. */
typedef struct MapPicture {
    uint64_t key;
    GLuint texture; /* zero if nobody holds anything */
    PlaneCover held;
    DriftPicture drift;
} MapPicture;

void map_picture_destroy(MapPicture *picture);

void map_draw(Gpu *gpu, MapPicture *picture, const StarMap *map, const MapCamera *camera,
              MapMarks marks);
