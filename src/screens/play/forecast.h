/* The desk's forecast, as charts. */
#pragma once

#include "screens/screen.h"

/* Builds up to the dialog's end, and returns whether it is done with. */
bool forecast_dialog(Screen *screen);
