/* Lists of worlds, put in order by a figure. */
#pragma once

#include "model/index.h"

typedef struct Placing {
    PlanetId planet;
    Fixed rank;
    int tier;
} Placing;

typedef ARRAY(Placing) Placings;

/* The worlds by tier and then by rank, the lowest first, and by id where those are equal. It frees
 * the placings. */
PlanetIds placings_finish(Arena *arena, Placings *placings);
