/* Dealings with a world's viceroy. */
#pragma once

#include "screens/screen.h"

/* Builds the dialog for the desk's subject up to its end, and returns whether it is done with. */
bool audience_dialog(Screen *screen);

/* Opens the choice of another viceroy. Builds nothing on a world that the viewer does not hold. */
void replace_button(Screen *screen, PlanetId id, UiButtonKind kind);
