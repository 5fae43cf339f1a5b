/* The Drift over a map in one month, sampled for drawing, and the streaks that show it flowing. */
#pragma once

#include "scene/map_camera.h"

/* Pressure is sampled at every node, and the current at every DRIFT_STRIDE'th either way. */
enum { DRIFT_STRIDE = 3, DRIFT_LONGEST_SIDE = 400 };

#define DRIFT_SLOW_COLOR 0x4A86D8B0U
#define DRIFT_SWIFT_COLOR 0x7FD8F0D0U

/* A zeroed one is empty. */
struct DriftChart {
    uint64_t key; /* differs between charts that look different */
    float x, y;   /* light years: the first node */
    float pitch;  /* light years between nodes */
    int columns, rows;
    float *murk;     /* in rows of rising y: 0 where cloud begins, and 1 where a storm does */
    Point *currents; /* as shares of a ship's speed */
};

/* Gives the field at a place on the plane. */
typedef struct DriftSounder {
    float (*murk)(const void *context, MapPlace place);
    Point (*current)(const void *context, MapPlace place);
    const void *context;
} DriftSounder;

/* Covers the map's systems, and a wide margin. */
DriftChart drift_chart_sound(const StarMap *map, DriftSounder sounder, uint64_t key);
void drift_chart_free(DriftChart *chart);

/* From 1 over the map to 0 at the edge of the chart, and beyond. */
float drift_chart_presence(const DriftChart *chart, MapPlace place);
Point drift_chart_current(const DriftChart *chart, MapPlace place);

/* A piece of a streak on the screen, from its older end to its newer. Lights run from 0 to 1. */
typedef struct DriftDash {
    Point from, to;
    float from_light, to_light;
    float pace; /* from 0 in still water to 1 in the swiftest */
} DriftDash;

typedef ARRAY(DriftDash) DriftDashes;

/* Appends the streaks in view at a moment. They are about as dense on the screen at any zoom, and
 * each keeps to its own streamline while the camera pans. */
void drift_streaks(DriftDashes *dashes, const DriftChart *chart, const MapCamera *camera,
                   double seconds);
