/* Goods are made, shipped within each realm, and used. Nothing else adds or removes any but raids
 * and outcomes. */
#pragma once

#include "model/world.h"

void planet_produce(World *world, PlanetId id);

/* Worlds with more than their reserve supply those with less, as far as convoys allow. */
void convoys_sail(World *world);

/* Meets needs, lets the excess spoil, and reckons wages and revenue. */
void planet_consume(World *world, PlanetId id);
