/* What a world's viceroy is doing, and on what grounds. The viewer must see its private figures. */
#pragma once

#include "prose/phrase.h"

/* "A level of farming", "Granary"; NULL if there is no task. */
const char *task_name(Teller teller, PlanetId id);

/* "The world cannot meet its own need." */
const char *task_grounds(Teller teller, PlanetId id);

/* The viceroy's answer to a trouble or, for none, the work in hand: "She is adding a level of
 * farming, ready in 6 months. The world cannot meet its own need." */
const char *viceroy_doing(Teller teller, PlanetId id, Trouble trouble);

/* How the viceroy's traits tell on the government: "Being greedy, he favours trade." */
const char *viceroy_temper(Teller teller, PlanetId id);

/* The viceroy's own words to the viewer, in an audience. */
const char *viceroy_greeting(Teller teller, PlanetId id);
