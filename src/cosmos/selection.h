/* Choosing the stars of a map from those round a place.
 *
 * A map is a chart, not a photograph: it takes one star from each column of space, flattens the
 * depth, and scales distances so that neighbours are about ten light years apart anywhere in the
 * galaxy. Near the Sun that scale is one to one.
 */
#pragma once

#include "cosmos/galaxy.h"
#include "cosmos/web.h"

/* What planetary_generate() needs to make a system. */
typedef struct ChosenStar {
    Location location;
    int garden;
} ChosenStar;

/* Both arrays run outward from the home system, which is first and at the origin. */
typedef struct StarSelection {
    ChosenStar *stars;
    Spot *spots;
} StarSelection;

/* Exactly `count` stars, with at least the galaxy's shares of fertile and liveable systems, spread
 * evenly, and as much variety among the rest as the place has. Lanes can join them all. A map of
 * the Sun's sector is shifted so that the Sun is among the third of its stars that are farthest
 * from home. */
StarSelection selection_make(Arena *arena, Cosmos cosmos, SectorAt place, int count);
