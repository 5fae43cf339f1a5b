/* Dealing out the map at the founding: who gets which world. */
#pragma once

#include "model/world.h"

typedef struct Claims Claims;

Claims *claims_new(const World *world, PlanetId home);
void claims_free(Claims *claims);

/* Each of these takes the best planet of a system that is still free; none if there is none. */

/* A good world as near to home as there is. */
PlanetId claim_near_home(Claims *claims);

/* A good world far from home, and apart from other claims. */
PlanetId claim_far_from_home(Claims *claims);

/* A world a few lanes from a capital. */
PlanetId claim_beside(Claims *claims, PlanetId capital);
