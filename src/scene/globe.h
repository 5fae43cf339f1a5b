/* A planet as it is to be drawn. Shares and levels run from 0 to 1. */
#pragma once

#include "content/look.h"
#include "ui/draw.h"

enum { GLOBE_MAX_REGIONS = 36 };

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

/* All that is baked. Changing any of it bakes the planet anew. */
typedef struct GlobeSurface {
    uint32_t seed;
    GlobeFamily family;
    GlobePalette palette;
    float sea_level; /* 0.5 leaves the regions to decide; less drains them and more floods them */
    float ice, cloud;
    float relief;      /* of mountains; of storms, on a giant; of the bodies' size, in a belt */
    float temperature; /* kelvin */
    int region_count;
    GlobeRegion regions[GLOBE_MAX_REGIONS];
} GlobeSurface;

typedef struct Globe {
    GlobeSurface surface;
    float settlement[GLOBE_MAX_REGIONS]; /* of each region */
    Color air, clouds;
    float air_thickness;
    Color glow;  /* of light that the surface gives off; the alpha is its strength */
    Color rings; /* the alpha is their density; zero for none */
    Color starlight;
    float axial_tilt; /* degrees */
    float scan;       /* at 0 a sphere is all haze, and nothing of its surface is drawn */
    Color haze;
} Globe;

/* From degrees north and east. */
Direction direction_from_degrees(float latitude, float longitude);
