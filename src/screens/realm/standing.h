/* The course of the viewer's reign, as a chart. */
#pragma once

#include "screens/screen.h"

void standing_chart(Screen *screen);
