/* What a plotter would attempt, and so who is to be suspected. */
#pragma once

#include "model/index.h"

/* A viceroy or a governor can take a world that is the lord's own, and not its capital. */
bool plotter_can_secede(const State *state, CharacterId id, PlanetId planet, HouseId lord);

/* The lord's own kin can take its place, and so can a vassal's. */
bool plotter_can_seize(const State *state, CharacterId id, HouseId lord);

/* The plot that a character would lay against their lord, with the grudge that lies behind it. */
Secret plot_devise(const State *state, CharacterId id);

enum { SUSPECT_LIMIT = 4 };

typedef struct Suspects {
    CharacterId items[SUSPECT_LIMIT];
    int count;
} Suspects;

/* Its author, and those about its victim who have most cause for the same crime, in the order of
 * their ids. */
Suspects plot_suspects(const State *state, const Secret *plot);
