/* An example of each planet type and star class, as the generator makes them. */
#pragma once

#include "scene/orrery.h"
#include "scene/starfield.h"

/* One that formed by itself near the first neighbourhood, or else one made in a garden's orbit.
 * `place` receives where it is. */
Globe specimen_planet(Cosmos cosmos, PlanetTypeId type, GalaxyPlace *place);

/* A star with the traits that are usual in its class, and its companions but not its planets. */
void specimen_star(Orrery *orrery, Cosmos cosmos, StarClassId star_class, GalaxyPlace *place);
