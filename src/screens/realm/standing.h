/* Charts of how Houses have fared. */
#pragma once

#include "screens/screen.h"

/* The viewer's votes and support, against what is needed to win; its Power; and its crowns. */
void standing_chart(Screen *screen);
void power_chart(Screen *screen);
void treasury_chart(Screen *screen);

/* Each of those figures, for the seats and the strongest of the other Houses. */
void history_charts(Screen *screen);
