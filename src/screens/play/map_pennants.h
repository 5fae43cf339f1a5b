/* The counts of ships that are written on the military map. */
#pragma once

#include "screens/screen.h"

/* Those of the ships that lie at a system. */
Pennants map_pennants(const Screen *screen, SystemId system);

/* A row of pennants, and the room that it takes. */
void pennants_build(Screen *screen, Pennants pennants);
Point pennants_size(Screen *screen, Pennants pennants);
