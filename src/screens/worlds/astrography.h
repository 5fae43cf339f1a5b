/* The planet page's left panel: what the planet is, as far as it has been scanned. */
#pragma once

#include "screens/screen.h"

void astrography_panel(Screen *screen, PlanetId id);
