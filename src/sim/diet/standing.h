/* Houses rise and fall in the Diet's esteem. */
#pragma once

#include "model/world.h"

void house_gain_standing(World *world, HouseId id, Merit merit, Fixed points);

/* The Diet may censure it for this, for a time. */
void house_offend(World *world, HouseId id, Offence offence, EventId news);
