/* What the council says. */
#pragma once

#include "screens/screen.h"

/* A panel with the gravest danger, and the first of the advice. It takes less room if the briefing
 * is crowded, unless the council is divided. */
void advice_panel(Screen *screen, bool is_crowded);

/* All of it. It builds the dialog up to its end, and returns whether it is done with. */
bool advice_dialog(Screen *screen);
