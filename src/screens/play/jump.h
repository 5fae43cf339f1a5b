/* The search that jumps to any world, House, person, Force, page or article. */
#pragma once

#include "screens/screen.h"

/* The control that opens it, with its keys and the encyclopedia's. */
void jump_button(Screen *screen);

/* Builds the dialog up to its end, and returns whether it is done with. */
bool jump_dialog(Screen *screen);
