/* The game itself: the open page, inside the bars that are always in view. */
#pragma once

#include "screens/screen.h"

/* The desk must have been given this snapshot to digest. */
void screen_play(Screen *screen);
