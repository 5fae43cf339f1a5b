/* The way through all of each screen, and the windows that it must fit. */
#pragma once

#include "app/sitting.h"

/* Calls `visit` with the name of each screen, in each of those windows. */
void tour_at_every_size(Sitting *sitting, void (*visit)(Sitting *sitting, const char *screen));

/* The paths to click, in order, to see all of a screen. They end with NULL. */
const char *const *tour_clicks(const char *screen);
