/* The Houses with which a game begins: their realms, their worlds, their people and their claims.
 */
#pragma once

#include "model/setup.h"
#include "model/world.h"

/* The first is the throne, whose capital is `home`. This reindexes. */
void houses_found(World *world, const Setup *setup, PlanetId home);
