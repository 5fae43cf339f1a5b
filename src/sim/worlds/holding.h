/* Planets are settled, change hands, and are abandoned. The caller then reindexes, and has edicts
 * reviewed and provinces drawn. */
#pragma once

#include "model/world.h"

/* Gives an empty planet a holder, one level of infrastructure, and its first people and stores. */
void planet_settle(World *world, PlanetId id, HouseId holder, int64_t people);

/* Moves capitals as needed. The viceroy stays only if the new holder commands that House. */
void planet_transfer(World *world, PlanetId id, HouseId to);

/* Takes its people and crowns to its holder's capital, which it must not be. */
void planet_abandon(World *world, PlanetId id, EventId cause);

/* Notes that a House has shown an interest, which counts if it is the planet's sovereign. */
void planet_tend(World *world, PlanetId id, HouseId house);
