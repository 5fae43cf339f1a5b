/* The map's modes other than fealty, each with a legend and the orders that belong to it. */
#pragma once

#include "screens/screen.h"

/* Fills the open panel for the desk's mode. */
void map_mode_panel(Screen *screen);

/* Makes a clicked system, by its chief world if it has one, the subject of the mode's orders. False
 * if the click should open it instead: in the fealty mode, or when it is the subject already. */
bool map_mode_choose(Screen *screen, SystemId system, PlanetId chief);
