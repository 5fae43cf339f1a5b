/* The title of a page, and the switch between its sister pages. */
#pragma once

#include "screens/screen.h"

/* The head of a page's first panel. `above` and `below` are markup, and may be NULL. */
void page_title(Screen *screen, const char *above, const char *title, const char *below);

/* Segments that lead to each of the pages under one tab. */
void houses_switch(Screen *screen);
void court_switch(Screen *screen);
