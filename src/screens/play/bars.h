/* What is in view on every page. */
#pragma once

#include "screens/screen.h"

/* Tabs and resources. */
void top_bar(Screen *screen, Page page);

/* The ruler, the map's modes or the latest news, and the date. */
void bottom_bars(Screen *screen, Page page);

/* The map's modes, which the bottom bars include. */
void modes_bar(Screen *screen);
