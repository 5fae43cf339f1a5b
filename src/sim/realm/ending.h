/* How each seat's game ends. */
#pragma once

#include "model/world.h"

/* Ends a seat's game, unless it has ended already. Other Houses have no ending. */
void ending_reach(World *world, HouseId id, Ending ending, EventId cause);
void endings_judge(World *world);
