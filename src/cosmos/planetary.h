/* A star with all that goes round it. */
#pragma once

#include "cosmos/orb.h"

typedef struct Planetary {
    Location location;
    Star star;
    Orb orbs[MOST_ORBS]; /* by slot, with a moon world after its giant */
    int count;
    Star companions[MOST_COMPANIONS]; /* as many as the star has */
} Planetary;

/* The slot in which a garden is made. */
enum { GARDEN_SLOT = 3 };

/* With a `garden` above 0, GARDEN_SLOT holds a mild, living world of that bio rating in place of
 * whatever formed there: the home world, or one that earlier settlers terraformed. */
void planetary_generate(Planetary *system, Cosmos cosmos, Location location, int garden);

/* "Galen IV", or "Galen IVa" for a moon: the orb with this index, under a star of that name. */
const char *planetary_orb_name(Arena *arena, const Planetary *system, int index, const char *star);

/* The highest bio rating there, or 0 if there are no planets. */
int planetary_best_bio(const Planetary *system);
