/* The game in one page. */
#pragma once

#include "screens/screen.h"

/* Builds the dialog up to its end, and returns whether it is done with. */
bool help_dialog(Screen *screen);
