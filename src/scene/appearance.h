/* What a planet looks like, from the generator's figures. The atlas and a campaign share this, so a
 * world is the same in both. */
#pragma once

#include "cosmos/ground.h"
#include "scene/globe.h"

/* With no `ground` the globe is unscanned, and only what is public is read of the orb: its type,
 * slot, class of giant, rings and moons. */
Globe likeness_of(Cosmos cosmos, Location location, float star_kelvin, const Orb *orb,
                  const Ground *ground);

/* Scanned, with the ground that the generator gives it. */
Globe likeness_in_full(Cosmos cosmos, Location location, const Star *star, const Orb *orb);
