/* Dealing out the map at the founding: who gets which world. */
#pragma once

#include "model/world.h"

typedef struct Sites Sites;

Sites *sites_new(const World *world, PlanetId home);
void sites_free(Sites *sites);

/* Each of these takes the best planet of a system that is still free; none if there is none. Old
 * Earth's system is never free. */

/* A good world far from home, and from the capitals of those other realms. */
PlanetId site_far_away(Sites *sites, PlanetIds capitals);

/* A good world beyond that share of the map's systems, counted outward from home. */
PlanetId site_at_depth(Sites *sites, Fixed depth, PlanetId home);

/* A good world as near to another as there is. */
PlanetId site_for_capital(Sites *sites, PlanetId near);

/* Any world a few lanes from a capital. */
PlanetId site_beside(Sites *sites, PlanetId capital);
