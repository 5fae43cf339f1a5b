/* The viewer's aims. */
#pragma once

#include "screens/screen.h"

/* Those that are held, down a panel, and the way to the others. */
void aim_cards(Screen *screen);

/* Builds the dialog up to its end, and returns whether it is done with. */
bool aims_dialog(Screen *screen);
