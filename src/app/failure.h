/* Telling the player why a run in a window has ended. */
#pragma once

#include "base/error.h"

/* Shows the error in a message box, unless the player is at a terminal or there is no display. It
 * returns at once, and the box outlives the program. */
void failure_show(const Error *error);
