/* Planets drawn in 3D, in room that the layout gives them. */
#pragma once

#include "screens/screen.h"

/* Takes the spare room of the open row for a planet that turns, and can be dragged and zoomed.
 * Pointing at a region names it. For no planet, it only takes the room. */
void globe_stage(Screen *screen, PlanetId planet);
