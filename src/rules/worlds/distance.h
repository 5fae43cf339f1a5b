/* Distances in light years, in a straight line. */
#pragma once

#include "model/state.h"

/* For comparing, which needs no root. */
Fixed system_distance_squared(const State *state, SystemId a, SystemId b);

Fixed planet_distance(const State *state, PlanetId a, PlanetId b);
