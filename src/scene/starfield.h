/* The real stars about a place: the 27 sectors round it, generated a little at a time. */
#pragma once

#include "cosmos/galaxy.h"
#include "ui/draw.h"

#include <cglm/types-struct.h>

enum {
    SPACE_LIMIT = SECTOR_LIMIT * SECTOR_CELLS, /* light years from the core, along each axis */
    STARFIELD_SECTORS = 27,
    STARFIELD_REACH = 150, /* light years */
    /* Of a more crowded sector, the commonest classes are thinned out. */
    STARFIELD_SECTOR_STARS = 6000,
};

/* Light years from the core. */
typedef struct GalaxyPlace {
    double x, y, z;
} GalaxyPlace;

GalaxyPlace galaxy_place_of(Cosmos cosmos, Location location);
GalaxyPlace galaxy_place_of_sector(SectorAt at); /* its middle */
SectorAt galaxy_place_sector(GalaxyPlace place);
vec3s galaxy_place_offset(GalaxyPlace from, GalaxyPlace to);

typedef struct FieldStar {
    Location location;
    vec3s offset;     /* from the middle of its sector */
    float luminosity; /* Suns */
    Color color;
} FieldStar;

typedef struct FieldSector {
    SectorAt at;
    bool complete; /* only then are its stars shown */
    ARRAY(FieldStar) stars;
} FieldSector;

/* A zeroed one is empty and idle. */
typedef struct Starfield {
    Cosmos cosmos;
    SectorAt middle;
    FieldSector sectors[STARFIELD_SECTORS];
    uint64_t revision; /* changes with the stars that are shown */

    FieldSector *filling; /* from `waiting`, which is taken from its end */
    Sector waiting;
} Starfield;

/* Keeps the sectors that are still in reach. The content must last until starfield_clear(). */
void starfield_aim(Starfield *field, Cosmos cosmos, GalaxyPlace place);

/* Works for a few milliseconds, on the nearest sectors first. False if nothing was left to do. */
bool starfield_work(Starfield *field);
void starfield_finish(Starfield *field);
bool starfield_is_busy(const Starfield *field);

/* Frees it all, and leaves it empty and idle. */
void starfield_clear(Starfield *field);

typedef struct SkyStar {
    const FieldStar *star; /* valid until the field is next aimed */
    vec3s offset;          /* light years from the viewer */
    float glare;           /* magnitudes by which it is brighter than the faintest that is seen */
} SkyStar;

typedef ARRAY(SkyStar) SkyStars;

/* Replaces `seen` with about the `most` brightest stars as seen from a place, all round, leaving
 * out any that it is at. */
void starfield_gather(const Starfield *field, GalaxyPlace place, int most, SkyStars *seen);
