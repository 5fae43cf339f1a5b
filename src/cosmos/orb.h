/* One planet, belt or large moon, made true to its type at its distance from its star. */
#pragma once

#include "cosmos/orbit.h"
#include "cosmos/physics.h"
#include "cosmos/star.h"

/* Billions of years for which a rock may still be molten from its forming. */
#define MOLTEN_YOUTH .1

/* Units are those of cosmos/physics.h. A belt's radius is that of its largest body. */
typedef struct Orb {
    PlanetTypeId type;
    int slot;                       /* from 1 */
    bool moon;                      /* of the giant in the same slot, whose orbit it shares */
    int rank;                       /* among the planets that share its slot, from 0 */
    const ObservedPlanet *observed; /* or NULL */
    KeplerOrbit orbit;
    double sunlight;

    double mass, radius, gravity;
    Interior interior; /* zeroed for a giant */

    double pressure, albedo, equilibrium, surface; /* a giant's surface is at one bar */
    double water;                                  /* the share that is sea */
    GiantClass giant;
    InnerHeat heat;
    bool forced; /* its type would not have held here with the figures first drawn */

    int size_class;
    int tilt;   /* degrees */
    double day; /* hours, against the stars */
    bool locked, rings;
    int moons;
    double tides; /* from 0 to 1; Earth's are about a half */
    MoonTraitId moon_trait;
    Tectonics tectonics;
    double relief, dryness; /* from -1 to 1, against the usual of its type */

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

/* Whether a body of this type and mass can bear so much light, and keep the air that it needs. */
bool orb_endures(const PlanetType *type, double mass, double sunlight);

/* Gives a mass to an orb that has its type, slot, `moon` and orbit: one that endures there, if its
 * type has any. */
void orb_weigh(Orb *orb, const OrbInputs *inputs);

/* Fills in the rest of an orb that has been weighed. Each step has its own dice. */
void orb_form(Orb *orb, const OrbInputs *inputs);

/* Sets its radius, and the gravity and size class that follow for a body of that mass. */
void orb_set_size(Orb *orb, double radius, double mass);

/* The most that life can have come to under a star of this age. */
NativeLife orb_life_by_age(double age);

Dice orb_dice(Cosmos cosmos, Location location, const Orb *orb, const char *purpose);
