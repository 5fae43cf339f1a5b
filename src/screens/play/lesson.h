/* A scenario's adviser. In a month with no lesson these build nothing. */
#pragma once

#include "screens/screen.h"

/* Turns a desk to where the whole lesson is seen. */
void lesson_show(Desk *desk);

/* The whole lesson, over the map. The other modes need all of that, so only fealty has it. */
void lesson_panel(Screen *screen);

/* Its task, for the foot of every other page. False if there is none. */
bool lesson_strip(Screen *screen);
