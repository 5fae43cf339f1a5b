/* Houses remember, take stock of their strength, and judge their liege. */
#pragma once

#include "model/world.h"

/* Adds a deed of its liege's to a House's memory. `deed.weight` is what it is worth when new. */
void house_remember(World *world, Deed deed);

/* Makes a House the vassal of another, or sovereign, with a clean slate. The caller reindexes. */
void house_swear(World *world, HouseId id, HouseId liege);

/* Works out Power and popular support afresh. */
void houses_take_stock(World *world);

void vassals_judge(World *world);
void houses_gain_points(World *world);
