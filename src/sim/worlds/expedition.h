/* What surveys turn up, and the expeditions that go to it. */
#pragma once

#include "sim/worlds/outcome.h"

/* Puts on the system's empty planets whatever lies there. It is the same whoever looks, and
 * whenever. The House must have surveyed the system. */
void system_uncover(World *world, SystemId system, HouseId house);

/* The occasion's character has led one to its planet. */
void expedition_arrive(World *world, Occasion occasion);
