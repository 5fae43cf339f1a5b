/* The panel of those who have banded against the viewer, or against its liege. */
#pragma once

#include "screens/screen.h"

void factions_panel(Screen *screen);
