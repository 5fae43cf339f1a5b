/* Quakes strike, smoke wears a world down, and raiders sack it. */
#pragma once

#include "model/world.h"

/* Keeps the rating from 1 to 100, on an empty world too. */
void planet_change_bio(World *world, PlanetId id, int points);

void planet_raid(World *world, PlanetId id, EventId cause);
void hazards_strike(World *world);
