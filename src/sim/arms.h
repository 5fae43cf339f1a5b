/* The colour and emblem that a House is founded with. */
#pragma once

#include "model/world.h"

/* The newest House takes the least used of those in its style. The first is the throne, and takes
 * the imperial ones. A `chosen` emblem goes before either. */
void arms_grant(World *world, HouseId id, EmblemId chosen);

/* The place of the least of `uses`. Of equals, the first from `start` on, going round. */
int least_used(const int *uses, int count, int start);
