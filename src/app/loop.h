/* The main loop. */
#pragma once

#include "app/graphics.h"
#include "app/options.h"
#include "app/window.h"

/* Runs until the player quits. It draws only while something changes: at most 60 frames a second,
 * a few when the window has no focus, and none when it is minimised. However it ends, the game is
 * saved first. */
bool loop_run(Window *window, Graphics *graphics, Client *client, const Options *options,
              Error *error);
