/* Charting: the part of the cosmos that a game is played in, turned into rows. */
#pragma once

#include "base/progress.h"
#include "cosmos/place.h"
#include "model/setup.h"
#include "model/world.h"

/* Adds constellations, systems, lanes, bodies, planets and regions to a world that has only its
 * Game row, from that row's `sky_seed`. Nothing is settled yet. `place` has passed place_check().
 *
 * System 1 is the home system, at the origin, and lanes join every system to it. Returns the home
 * world there, New Terra, or none if it was stopped. */
PlanetId world_chart(World *world, int systems, SectorAt place, Progress progress);
