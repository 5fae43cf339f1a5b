/* A scenario's incidents come about. In an ordinary game these do nothing. */
#pragma once

#include "model/world.h"

/* Those of the first month, once the game is founded. Their effects show at once. */
void scenario_open(World *world);

/* Those of the month that is opening. A forecast foresees none. */
void scenario_unfold(World *world);
