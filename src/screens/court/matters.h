/* What waits for the viewer's answer, as cards in the briefing. */
#pragma once

#include "screens/screen.h"

/* Open matters and the offers of other Houses, under a heading. Returns how many there are. */
int matter_cards(Screen *screen);
