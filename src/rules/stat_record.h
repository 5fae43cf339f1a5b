/* The stats that are read off the rows, and not worked out from causes. Private to rules/stat.c. */
#pragma once

#include "model/index.h"

/* The viewer must know the subject well enough. */
Fixed recorded_of_planet(const State *state, HouseId viewer, PlanetId id, Stat stat);
Fixed recorded_of_house(const State *state, HouseId id, Stat stat);
Fixed recorded_of_character(const State *state, HouseId viewer, CharacterId id, Stat stat);
