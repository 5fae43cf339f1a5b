/* Stars: what shines at a location, and which planets its tables give it. */
#pragma once

#include "cosmos/galaxy.h"

enum { STAR_TRAITS = 2, MOST_COMPANIONS = 2, MOST_MATERIAL = 10 };

typedef struct Star {
    StarClassId star_class;
    Name spectrum;                   /* such as "G2V" */
    double mass, radius, luminosity; /* Suns */
    double temperature;              /* K; 0 for a black hole */
    double age;                      /* billions of years */
    double metallicity;              /* [Fe/H] */
    double disc;                     /* the mass from which its planets formed, in Suns */
    int material;                    /* from 0 to MOST_MATERIAL */
    int companions;
    StarTraitId traits[STAR_TRAITS]; /* any that are none come last */
} Star;

Star star_generate(Cosmos cosmos, Location location);

/* Fills in as many as the star has, each as star_typical() would. None is brighter than the star,
 * unless that is a remnant. One that erupts is a white dwarf, or has one for its first. */
void star_find_companions(Cosmos cosmos, Location location, const Star *star,
                          Star companions[MOST_COMPANIONS]);

/* What the star's traits together do to its planets' bio rating, air and riches. */
StarTrait star_influence(const Content *content, const Star *star);

/* The class, spectrum, mass, radius, temperature and luminosity of a typical star of a spectral
 * type, in any letter case. False if no class has that type. */
bool star_typical(const Content *content, const char *spectrum, Star *star);

/* The type of planet in each slot, inner to outer, or none. */
typedef struct SlotTypes {
    PlanetTypeId types[ORBIT_SLOTS];
} SlotTypes;

/* Draws from the tables of the star's class, by its material and companions. The location gives
 * the dice, and its zone, if it has one, scales the weights. */
SlotTypes star_fill_slots(Cosmos cosmos, Location location, const Star *star);
