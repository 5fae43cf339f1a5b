/* Taxes rise from worlds through provinces to Houses, and subsidies come down again. */
#pragma once

#include "model/world.h"

/* Tops a world's treasury up to this much, from its province and then its holder, if they can. */
void planet_beg(World *world, PlanetId id, Fixed crowns);

void treasuries_collect(World *world);
