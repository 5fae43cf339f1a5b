/* The Diet's tally and its meetings, and how each seat's game ends. */
#pragma once

#include "model/world.h"

void diet_count(World *world);

/* Counts every month. The Diet meets each January, and as the last Gale ends. */
void diet_meet(World *world);

/* Ends a seat's game, unless it has ended already. Other Houses have no ending. */
void ending_reach(World *world, HouseId id, Ending ending, EventId cause);

void endings_judge(World *world);
