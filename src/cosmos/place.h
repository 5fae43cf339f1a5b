/* Places in the galaxy where a game can be set. */
#pragma once

#include "base/error.h"
#include "cosmos/galaxy.h"

SectorAt place_of_neighbourhood(const Content *content, NeighbourhoodId neighbourhood);

/* The first neighbourhood, which is the Sun's. */
SectorAt place_default(const Content *content);

/* Whether a map can be charted there. The answer is the same for every seed. */
bool place_check(const Content *content, SectorAt place, Error *error);

/* Reads a neighbourhood's key, or a sector such as "260,0,-3", and checks it. */
bool place_parse(const Content *content, const char *text, SectorAt *place, Error *error);

/* A preview of a place, from a sample of the stars that its zone has. */
typedef struct PlaceSummary {
    ZoneId zone;
    int from_core;           /* light years */
    int locations;           /* expected in the sector */
    double age, metallicity; /* means, as in a Star */
    double planets;          /* for each star */
    double liveable;         /* the share of stars with a bio rating of 25 or more */
} PlaceSummary;

/* For any sector in range. Where there are no stars, the means are 0. Takes a few milliseconds. */
PlaceSummary place_summary(Cosmos cosmos, SectorAt place);

/* The bio ratings from which a world is worth settling, and is a prize. */
enum { LIVEABLE_BIO = 25, FERTILE_BIO = 50 };
