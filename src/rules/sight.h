/* How much a House may see. */
#pragma once

#include "model/index.h"

/* What a House knows of a system; NULL if nothing. */
const Survey *house_survey(const State *state, HouseId house, SystemId system);

/* Whether a House has agents on the settled worlds of that planet's system. */
bool house_has_agents(const State *state, HouseId house, PlanetId planet);

/* How much of a planet, or of a House, `viewer` may see. */
Sight planet_sight(const State *state, HouseId viewer, PlanetId id);
Sight house_sight(const State *state, HouseId viewer, HouseId house);
