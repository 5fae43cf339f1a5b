/* The Diet's tally and its meetings. */
#pragma once

#include "model/world.h"

void diet_count(World *world);

/* Counts every month. The Diet meets each January, and as the last Gale ends. */
void diet_meet(World *world);
