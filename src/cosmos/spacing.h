/* Moving a system's planets until each has the light that its type needs, and their orbits will
 * last. Private to this layer. */
#pragma once

#include "cosmos/orb.h"

/* Nearer than this, a planet would be torn apart or swallowed. */
double spacing_closest_orbit(const Star *star);

/* The distance nearest to this one at which the type gets enough light, if there is any. */
double spacing_into_light(double distance, const PlanetType *type, const Star *star);

/* For planets that have been weighed, inner to outer, with the inputs of each. Too much light and
 * too little room are always mended; too little light, only where there is room to. */
void spacing_settle(Orb *orbs, const OrbInputs *inputs, int count);
