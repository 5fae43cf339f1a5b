/* The part of a plane that is nearer to one point than to any other, and not too far from it. */
#pragma once

#include "base/array.h"

typedef struct Point {
    double x, y;
} Point;

typedef SPAN(Point) Points;

enum { CELL_CORNER_LIMIT = 64, CELL_RIM = -1 };

/* A convex polygon. The edge from each corner to the next borders on the cell of the point
 * `across`, or is on the rim. */
typedef struct MapCell {
    struct {
        Point at;
        int across;
    } corners[CELL_CORNER_LIMIT];
    int count;
} MapCell;

MapCell map_cell(Points points, int which, double reach);
