/* The colour and emblem that a House is founded with. */
#pragma once

#include "model/world.h"

/* The newest House takes the least used of those in its style. The first is the throne, and takes
 * the imperial colour, with the imperial emblem unless `thrones` names another. */
void arms_grant(World *world, HouseId id, EmblemId thrones);
