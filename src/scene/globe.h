/* A planet as it is to be drawn. Shares and levels run from 0 to 1. */
#pragma once

#include "content/look.h"
#include "content/style.h"
#include "ui/draw.h"

enum { GLOBE_MAX_REGIONS = 36, GLOBE_MAX_MOONS = 4 };

/* Of unit length. On a planet, y is north. Before the viewer, x is right, y up and z nearer. */
typedef struct Direction {
    float x, y, z;
} Direction;

typedef struct GlobeRegion {
    Direction direction;
    Color color;     /* of its ground; the alpha is how far it overrides the palette */
    float elevation; /* from -1, open sea, to 1, high ground */
    float relief, frost, heat;
} GlobeRegion;

typedef struct GlobePalette {
    Color deep;   /* seas, basins and the darkest bands */
    Color low;    /* plains */
    Color high;   /* uplands and the palest bands */
    Color accent; /* vegetation, stains and storms */
} GlobePalette;

/* A TownPlan, as the shaders take it. */
#define GLOBE_TOWNS_MEMBER(Type, name, ...) float name;
typedef struct GlobeTowns {
    TOWN_PLAN_MEMBERS(GLOBE_TOWNS_MEMBER, )
} GlobeTowns;

/* All that is baked. Changing any of it bakes the planet anew. */
typedef struct GlobeSurface {
    uint32_t seed;
    GlobeFamily family;
    GlobePalette palette;
    float sea_level; /* 0.5 leaves the regions to decide; less drains them and more floods them */
    float ice, cloud;
    float relief;      /* of mountains; of storms, on a giant; of the bodies' size, in a belt */
    float temperature; /* kelvin */
    Flag locked;       /* with its star always over latitude and longitude 0 */
    GlobeTowns towns;
    int region_count;
    GlobeRegion regions[GLOBE_MAX_REGIONS];
} GlobeSurface;

/* Lengths are in its planet's radii, and angles in radians. */
typedef struct GlobeMoon {
    float orbit, radius;
    float phase, inclination;
    Color color;
} GlobeMoon;

/* What a telescope shows of any planet of a type. */
typedef struct GlobeVeil {
    Color dark, pale;
    Color air;     /* the alpha is its thickness */
    Color glow;    /* the alpha is its strength */
    float banding; /* from blotches to bands */
} GlobeVeil;

typedef struct Globe {
    /* Unless it is scanned, a sphere is drawn from these alone. */
    bool scanned;
    GlobeVeil veil;
    Color starlight;
    float axial_tilt; /* degrees */
    Color rings;      /* the alpha is their density; zero for none */
    GlobeMoon moons[GLOBE_MAX_MOONS];
    int moon_count;

    GlobeSurface surface;
    float settlement[GLOBE_MAX_REGIONS]; /* of each region */
    Color lights;                        /* of that settlement */
    float scars[GLOBE_MAX_REGIONS];      /* likewise, from bombing */
    float natives; /* the spread of their cities, which are lit in the colour of `glow` */
    Color air, clouds;
    float air_thickness;
    Color glow;       /* of light that the surface gives off; the alpha is its strength */
    float cloud_glow; /* of clouds that are alive, in that colour */
} Globe;

/* Lays out and lights its towns in a House's way. */
void globe_set_style(Globe *globe, const Style *style);

/* From degrees north and east. */
Direction direction_from_degrees(float latitude, float longitude);
