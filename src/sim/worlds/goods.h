/* Goods are made, used and spoiled. Nothing else adds or removes any but a windfall. */
#pragma once

#include "model/world.h"
#include "rules/worlds/materials.h"

void planet_produce(World *world, PlanetId id);

/* Meets needs as far as the stores go, and lets the excess spoil. */
void planet_consume(World *world, PlanetId id);

/* Adds to a store or, as far as it goes, takes from it. */
void colony_windfall(Colony *colony, Good good, Fixed amount);

/* Takes as much of a bill as they can spare from the stores of a House's own worlds. */
void house_draw(World *world, HouseId house, const Bill *bill);
