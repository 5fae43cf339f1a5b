/* The regions of a planet: where each lies on the sphere, and its terrain. */
#pragma once

#include "cosmos/orb.h"

enum { FEWEST_TRACTS = 4, MOST_SOLID_TRACTS = 20 };

/* A region is all the ground that is nearer to its point than to any other's. A locked world has
 * its sun overhead at latitude and longitude 0. */
typedef struct Tract {
    TerrainId terrain;
    int latitude, longitude; /* degrees */
} Tract;

typedef struct Ground {
    Tract items[MOST_TRACTS]; /* north to south */
    int count;
} Ground;

/* Those of an observed planet, if it has any, are as they are given. Otherwise the orb's relief and
 * dryness favour some terrains, and at least one region has room for people, if the type's
 * `foothold` has. */
Ground ground_generate(Cosmos cosmos, Location location, const Orb *orb);
