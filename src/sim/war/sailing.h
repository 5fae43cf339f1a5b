/* Forces choose where to go, and sail there. */
#pragma once

#include "model/world.h"

/* A month's sail toward a system, through whatever hazards lie on the way. It waits outside a
 * storm. The caller reindexes, since the Force may be lost. */
void force_sail(World *world, ForceId id, SystemId destination);

/* Those of the Houses. */
void forces_sail(World *world);
