/* Planets are settled, and change hands. The caller reindexes afterwards. */
#pragma once

#include "model/world.h"

/* Gives an empty planet a holder, at least one level of infrastructure, and its first people. */
void planet_settle(World *world, PlanetId id, HouseId holder, int64_t people);

/* Moves capitals as needed. The viceroy stays only if the new holder commands that House. */
void planet_transfer(World *world, PlanetId id, HouseId to);

/* Notes that a House has shown an interest, which counts if it is the planet's sovereign. */
void planet_tend(World *world, PlanetId id, HouseId house);

/* Raises what a House knows of a system to at least this. */
void house_learn(World *world, HouseId house, SystemId system, Scan scan);
