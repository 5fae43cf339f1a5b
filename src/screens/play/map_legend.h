/* The signs of the Drift and military modes. */
#pragma once

#include "screens/screen.h"

/* What each badge and course of the desk's mode means. */
void map_legend(Screen *screen);
