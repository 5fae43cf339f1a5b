/* The counts of ships that are written on the military map. */
#pragma once

#include "screens/screen.h"

/* Those of the ships that lie at a system. */
ShipCounts map_ship_counts(const Screen *screen, SystemId system);

/* A row of ship counts, and the room that it takes. */
void ship_counts_build(Screen *screen, ShipCounts ship_counts);
Point ship_counts_size(Screen *screen, ShipCounts ship_counts);
