/* The detail of a world in the viewer's domain: its people, economy and regions. */
#pragma once

#include "screens/screen.h"

void planet_tabs(Screen *screen, PlanetId planet);
