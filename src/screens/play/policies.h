/* Standing policies, and what stops Advance. */
#pragma once

#include "screens/screen.h"

/* A card that says why Advance stopped, if it brought this month. */
void stop_card(Screen *screen);

/* A link to the dialog. */
void policies_link(Screen *screen);

/* Builds the dialog up to its end, and returns whether it is done with. */
bool policies_dialog(Screen *screen);
