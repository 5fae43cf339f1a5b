/* The dialogs that open over a game. */
#pragma once

#include "screens/screen.h"

/* Builds the desk's dialog, if one is open. */
void play_dialog(Screen *screen);
