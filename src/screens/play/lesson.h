/* A scenario's adviser. In a month with no lesson these build nothing. */
#pragma once

#include "screens/screen.h"

/* The whole lesson, over the map. */
void lesson_panel(Screen *screen);

/* Its task, for the foot of every other page. False if there is none. */
bool lesson_strip(Screen *screen);
