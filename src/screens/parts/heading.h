/* The title of a page, the switch between its sister pages, and the foot of a dialog. */
#pragma once

#include "screens/screen.h"

/* The head of a page's first panel. `above` and `below` are markup, and may be NULL. */
void page_title(Screen *screen, const char *above, const char *title, const char *below);

/* Segments that lead to each of the pages under one tab. */
void houses_switch(Screen *screen);
void court_switch(Screen *screen);

/* A foot with nothing but the button that closes it. True if that was clicked. */
bool close_button(Ui *ui, const char *label);
