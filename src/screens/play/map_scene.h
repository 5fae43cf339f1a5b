/* The map behind the panels: moving it, its labels, and pointing at it. */
#pragma once

#include "screens/screen.h"

/* Call inside the window's canvas, before the panels. */
void map_scene(Screen *screen);
