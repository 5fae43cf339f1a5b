/* Worlds with more than their reserve sell to those with less, within each realm. */
#pragma once

#include "model/world.h"

/* Unloads the convoys that are due, then sends this month's: first among the worlds of each hub,
 * and then between hubs. */
void convoys_sail(World *world);

/* Unloads every convoy that is bound for a world, due or not. */
void planet_land_convoys(World *world, PlanetId id);

/* Pirates take a share of what is on its way to a world. Returns its price. */
Fixed planet_lose_convoys(World *world, PlanetId id, Fixed share);
