#include "cosmos/parcels.h"

#include "base/memory.h"
#include "cosmos/real.h"

enum { USUAL_CANDIDATES = 48, SPARSEST = 2 /* locations a sector */ };

static int side_at(Cosmos cosmos, SectorAt place)
{
    double sectors = USUAL_CANDIDATES / fmax(sector_profile(cosmos, place).field, SPARSEST);
    return (int)fmax(round(SECTOR_CELLS * real_pow(sectors / PARCEL_DEPTH, 1.0 / 3)), 2);
}

static void sort_in(Parcels *parcels, Cosmos cosmos, Location location)
{
    int x = location.x - parcels->corner.x, y = location.y - parcels->corner.y;
    int z = location.z - parcels->corner.z;
    if (x < 0 || y < 0 || z < 0 || z >= PARCEL_DEPTH * parcels->side ||
        !star_class_get(cosmos.content, location.star_class)->appeal ||
        location_observed(cosmos.content, location))
        return;
    int index = parcels_index(parcels, x / parcels->side - parcels->wide,
                              y / parcels->side - parcels->tall);
    if (index >= 0)
        ARRAY_PUSH(&parcels->candidates[index], location);
}

Parcels parcels_plan(Cosmos cosmos, SectorAt place, int wide, int tall)
{
    return (Parcels){wide, tall, side_at(cosmos, place)};
}

void parcels_gather(Parcels *parcels, Cosmos cosmos, Location middle, int x, int y)
{
    int side = parcels->side;
    Location size = {(2 * parcels->wide + 1) * side, (2 * parcels->tall + 1) * side,
                     PARCEL_DEPTH * side};
    Location low = {middle.x - x * side - size.x / 2, middle.y - y * side - size.y / 2,
                    middle.z - size.z / 2};
    parcels->corner = low;
    parcels->candidates = NEW(Candidates, parcels_count(parcels));

    Sector sector = {0};
    SectorAt at;
    for (at.x = sector_of_cell(low.x); at.x <= sector_of_cell(low.x + size.x - 1); at.x++)
        for (at.y = sector_of_cell(low.y); at.y <= sector_of_cell(low.y + size.y - 1); at.y++)
            for (at.z = sector_of_cell(low.z); at.z <= sector_of_cell(low.z + size.z - 1); at.z++) {
                sector_generate(&sector, cosmos, at);
                EACH(location, sector.locations)
                    sort_in(parcels, cosmos, *location);
            }
    sector_free(&sector);
}

void parcels_free(Parcels *parcels)
{
    for (int i = 0; i < parcels_count(parcels); i++)
        ARRAY_FREE(&parcels->candidates[i]);
    free(parcels->candidates);
    parcels->candidates = NULL;
}
