/* What stands in for the ruler's bar and the date while a game is being inspected. */
#pragma once

#include "screens/screen.h"

void inspector_bar(Screen *screen, Page page);
