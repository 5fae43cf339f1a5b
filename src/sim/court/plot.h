/* What comes of a plot that succeeds. */
#pragma once

#include "model/world.h"

/* Does nothing if the world has moved on and left it no object. */
void plot_succeed(World *world, const Secret *plot);
