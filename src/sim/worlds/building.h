/* Infrastructure rises where it is needed, and decays without materials. */
#pragma once

#include "model/world.h"

/* Adds a level at the planet's building site, and returns that region; none if no more fits. */
RegionId planet_raise_level(World *world, PlanetId id);

/* Works out development, its cap and safe populations afresh. */
void planet_survey_housing(World *world, PlanetId id);

void worlds_build(World *world);
