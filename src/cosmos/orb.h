/* One planet, belt or large moon, made true to its type at its distance from its star. */
#pragma once

#include "cosmos/orbit.h"
#include "cosmos/physics.h"
#include "cosmos/star.h"

/* Units are those of cosmos/physics.h. A belt's radius is that of its largest body. */
typedef struct Orb {
    PlanetTypeId type;
    int slot;  /* from 1 */
    bool moon; /* of the giant in the same slot, whose orbit it shares */
    KeplerOrbit orbit;
    double sunlight;

    double mass, radius, gravity;
    Interior interior; /* zeroed for a giant */

    double pressure, albedo, equilibrium, surface; /* a giant's surface is at one bar */
    double water;                                  /* the share that is sea */
    GiantClass giant;
    bool forced; /* its type would not have held here with the figures first drawn */

    int size_class;
    int tilt;   /* degrees */
    double day; /* hours, against the stars */
    bool locked, rings;
    int moons;
    double tides; /* from 0 to 1; Earth's are about a half */
    Tectonics tectonics;

    NativeLife life;
    int bio;
    double industry;
    int richness[Good_COUNT];
} Orb;

/* What an orb is made from. */
typedef struct OrbInputs {
    Cosmos cosmos;
    Location location;
    const Star *star;
    const PlanetType *type; /* the orb's, or a copy with narrower intervals */
    double heaviest;        /* what the disc can spare; the type's least mass overrules it */
} OrbInputs;

/* Fills in an orb that has its type, slot, `moon` and orbit. Each step has its own dice. */
void orb_form(Orb *orb, const OrbInputs *inputs);

Dice orb_dice(Cosmos cosmos, Location location, const Orb *orb, const char *purpose);
