/* The lanes between the stars of a map, and the provinces that they bind together. */
#pragma once

#include "base/arena.h"
#include "base/array.h"

#include <stdint.h>

/* A place on the map, in hundredths of a light year. Whole numbers keep the geometry exact. */
typedef struct Spot {
    int32_t x, y, z;
} Spot;
typedef SPAN(Spot) Spots;

enum { SPOT_LIGHT_YEAR = 100, LONGEST_LANE = 32 * SPOT_LIGHT_YEAR };

/* Squared, as seen from above. */
static inline int64_t spot_gap(Spot a, Spot b)
{
    int64_t x = a.x - b.x, y = a.y - b.y;
    return x * x + y * y;
}

typedef SPAN(int) Neighbours;

/* Both arrays are by spot. */
typedef struct Web {
    Neighbours *lanes; /* in rising order; each lane is listed from both ends */
    int *province;     /* from 0, which holds spot 0; each is joined by its own lanes */
    int provinces;
} Web;

/* No two lanes cross. They join every spot, if steps no longer than LONGEST_LANE can. */
Web web_weave(Arena *arena, Spots spots, int64_t sky_seed);
