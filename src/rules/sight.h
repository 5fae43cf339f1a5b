/* How much a House may see. */
#pragma once

#include "model/index.h"

/* What a House knows of a system; NULL if nothing. */
const Survey *house_survey(const State *state, HouseId house, SystemId system);

/* How much of a planet, or of a House, `viewer` may see. */
Sight planet_sight(const State *state, HouseId viewer, PlanetId id);
Sight house_sight(const State *state, HouseId viewer, HouseId house);
