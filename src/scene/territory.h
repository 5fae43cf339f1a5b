/* The shapes of a map's territories, as a grid of distances on the galactic plane. */
#pragma once

#include "scene/star_map.h"

/* Light years. A depth d is kept as d / hypot(d, this), so that its finest steps are at the border.
 */
#define TERRITORY_DEPTH_SCALE 1.2f

enum { TERRITORY_LONGEST_SIDE = 2048 }; /* cells */

typedef struct TerritoryCell {
    uint8_t red, green, blue; /* of the nearest territory */
    uint8_t depth;            /* inside it: the border is half way */
} TerritoryCell;

typedef struct Territories {
    TerritoryCell *cells; /* in rows of rising y; NULL if nobody holds anything */
    int width, height;
    float x, y;      /* light years: the low corner of the first cell */
    float cell_size; /* light years */
} Territories;

/* Systems of one colour that are near each other, or share a lane, merge. Territories of different
 * colours keep a gap between them. */
Territories territories_build(const StarMap *map);
void territories_free(Territories *territories);

/* Changes when the territories need building again. */
uint64_t territories_key(const StarMap *map);
