/* What the Drift and military modes lay over the map: the weather, courses, badges and ship counts.
 */
#pragma once

#include "screens/screen.h"

#define COLOR_OUT 0xFFD98AFFU
#define COLOR_HOME UI_COLOR_GOOD
#define COLOR_COURSE UI_COLOR_TEXT
#define COLOR_HAZARD 0xF2B544FFU

/* Brings the desk's map up to date with its mode and the voyage picked. */
void map_overlay_refresh(Screen *screen);
