/* The panels of the Drift and military modes, which plan a voyage to the chosen system. */
#pragma once

#include "screens/parts/forces.h"

/* Whether the desk's mode is one of those. */
bool map_has_voyage_pick(const Desk *desk);

/* Whose voyage it is: the chosen Force's, or else the ruler's. */
Voyager voyage_pick_voyager(const Screen *screen);

/* Fills the open panel. */
void map_voyage_pick_panel(Screen *screen);

/* Opens the map in the military mode, with a Force chosen if it is the viewer's, and the camera on
 * its way to a system, if that is not none. */
void map_voyage_pick_open(Screen *screen, ForceId force, SystemId system);
