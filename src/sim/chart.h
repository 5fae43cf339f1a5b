/* Charting: the part of the cosmos that a game is played in, turned into rows. */
#pragma once

#include "model/world.h"

enum { FEWEST_SYSTEMS = 20, MOST_SYSTEMS = 20000 };

/* Adds constellations, systems, lanes, bodies, planets and regions to a world that has only its
 * Game row, from that row's `sky_seed`. Nothing is settled yet.
 *
 * System 1 is the home system, at the origin, and lanes join every system to it. Returns the home
 * world there, New Terra. */
PlanetId world_chart(World *world, int systems);
