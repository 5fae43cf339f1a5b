/* The stars round a place, sorted into the squares of a map. Private to this layer. */
#pragma once

#include "cosmos/galaxy.h"

typedef ARRAY(Location) Candidates;

/* Each parcel is a column of space, `side` light years square and
 * PARCEL_DEPTH times as deep, with its side chosen so that it holds a few dozen locations. */
enum { PARCEL_DEPTH = 9 };
typedef struct Parcels {
    int wide, tall; /* x runs from -wide to wide, and y from -tall to tall */
    int side;
    Location corner; /* the lowest cell of all */
    Candidates *candidates;
} Parcels;

/* Parcels of the size that suits a place, with none of their stars yet. */
Parcels parcels_plan(Cosmos cosmos, SectorAt place, int wide, int tall);

/* Lays them so that a cell is in the middle of parcel (x, y), and sorts the stars in. Leaves out
 * observed systems, and the classes that are never charted. */
void parcels_gather(Parcels *parcels, Cosmos cosmos, Location middle, int x, int y);
void parcels_free(Parcels *parcels);

static inline int parcels_count(const Parcels *parcels)
{
    return (2 * parcels->wide + 1) * (2 * parcels->tall + 1);
}

/* From 0 to parcels_count() - 1, or -1 beyond the edge. */
static inline int parcels_index(const Parcels *parcels, int x, int y)
{
    if (abs(x) > parcels->wide || abs(y) > parcels->tall)
        return -1;
    return (y + parcels->tall) * (2 * parcels->wide + 1) + x + parcels->wide;
}
