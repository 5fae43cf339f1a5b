/* What plotters aim at, and what comes of it if they succeed. */
#pragma once

#include "model/world.h"

/* The plot that a character would lay against their lord, with the grudge that lies behind it. */
Secret plot_devise(const State *state, CharacterId id);

/* Does nothing if the world has moved on and left it no object. */
void plot_succeed(World *world, const Secret *plot);
