/* A Milky Way at full scale, generated on demand and never stored.
 *
 * Space is cut into cells of one light year and sectors of a hundred. Sector (0, 0, 0) is centred
 * on the core, z is galactic north, and the Sun is near sector (260, 0, 0).
 */
#pragma once

#include "base/dice.h"
#include "content/content.h"

enum { SECTOR_CELLS = 100 };
#define LIGHT_YEAR_CM INT64_C(946073047258080000)

/* The shape of the disc, in light years and degrees. The crest of one arm runs past the Sun. */
enum { SUN_RADIUS = 26000, DISC_EDGE = 50000, SPIRAL_ARMS = 4, ARM_PITCH = 12 };

/* The public seed of the sky, from the seed that a player gives. Never negative. */
int64_t cosmos_sky_seed(uint64_t seed);

/* All that generation depends on. */
typedef struct Cosmos {
    const Content *content;
    int64_t sky_seed;
} Cosmos;

static inline const Galaxy *cosmos_galaxy(Cosmos cosmos)
{
    return galaxy_get(cosmos.content, (GalaxyId){1});
}

/* A cell that holds a star system, a black hole or a rogue planet. */
typedef struct Location {
    int32_t x, y, z; /* light years from the core */
    StarClassId star_class;
    ZoneId zone;
} Location;

/* A stream of its own for each purpose, location and `part` of it, such as a slot. */
Dice location_dice(Cosmos cosmos, Location location, const char *purpose, int part);

/* The system that content puts in this cell for every seed, or NULL. */
const ObservedSystem *location_observed(const Content *content, Location location);

/* The cell of such a system. */
Location observed_location(Cosmos cosmos, ObservedSystemId id);

/* Where in its cell a location lies, in centimetres from 0 to LIGHT_YEAR_CM - 1. */
typedef struct CellOffset {
    int64_t x, y, z;
} CellOffset;
CellOffset location_offset(Cosmos cosmos, Location location);

/* What a sector is like, without its stars. Densities are in locations a sector. */
typedef struct SectorProfile {
    ZoneId zone;
    double thin_disc, thick_disc, bulge, halo; /* the smooth parts of the galaxy */
    double field;                              /* their sum */
    double cluster;                            /* what a cluster or the core adds to it */
} SectorProfile;
SectorProfile sector_profile(Cosmos cosmos, SectorAt at);

/* The sector that holds a cell, along one axis. */
int32_t sector_of_cell(int32_t cell);
SectorAt location_sector(Location location);
bool location_is_in(Location location, SectorAt sector);

/* A zeroed one is empty and ready. Use one again to save allocating. */
typedef struct Sector {
    ARRAY(Location) locations; /* by class */
    uint8_t *taken;            /* a bit for each cell; all clear between calls */
} Sector;

/* Replaces the sector's locations with those at `at`. */
void sector_generate(Sector *sector, Cosmos cosmos, SectorAt at);
void sector_free(Sector *sector);
