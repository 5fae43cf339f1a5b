#include "cli/html/cells.h"

#include <math.h>

enum { RIM_CORNERS = 28 };

static void add_corner(MapCell *cell, Point at, int across)
{
    if (cell->count == CELL_CORNER_LIMIT)
        return;
    cell->corners[cell->count].at = at;
    cell->corners[cell->count++].across = across;
}

/* Positive where a place is nearer to `other` than to `own`. */
static double beyond(Point place, Point own, Point other)
{
    return (place.x - (own.x + other.x) / 2) * (other.x - own.x) +
           (place.y - (own.y + other.y) / 2) * (other.y - own.y);
}

static MapCell clip(const MapCell *cell, Point own, Point other, int across)
{
    MapCell kept = {0};
    for (int i = 0; i < cell->count; i++) {
        Point from = cell->corners[i].at, to = cell->corners[(i + 1) % cell->count].at;
        double a = beyond(from, own, other), b = beyond(to, own, other);
        if (a <= 0)
            add_corner(&kept, from, cell->corners[i].across);
        if ((a <= 0) == (b <= 0))
            continue;
        double share = a / (a - b);
        add_corner(&kept,
                   (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share},
                   a <= 0 ? across : cell->corners[i].across);
    }
    return kept;
}

static double distance_squared(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static double reach_squared(const MapCell *cell, Point own)
{
    double furthest = 0;
    for (int i = 0; i < cell->count; i++)
        furthest = fmax(furthest, distance_squared(cell->corners[i].at, own));
    return furthest;
}

MapCell map_cell(Points points, int which, double reach)
{
    Point own = points.items[which];
    MapCell cell = {0};
    for (int i = 0; i < RIM_CORNERS; i++) {
        double angle = 2 * M_PI * i / RIM_CORNERS;
        add_corner(&cell, (Point){own.x + reach * cos(angle), own.y + reach * sin(angle)},
                   CELL_RIM);
    }
    double furthest = reach * reach;
    for (int i = 0; i < points.count; i++) {
        double apart = distance_squared(points.items[i], own);
        if (apart > 0 && apart < 4 * furthest) {
            cell = clip(&cell, own, points.items[i], i);
            furthest = reach_squared(&cell, own);
        }
    }
    return cell;
}
