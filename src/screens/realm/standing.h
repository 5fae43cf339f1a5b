/* The course of the viewer's reign, as a chart. */
#pragma once

#include "screens/screen.h"

void standing_chart(Screen *screen);
/* The viewer's Power over the same months. */
void power_chart(Screen *screen);
