/* Charts of how Houses have fared. */
#pragma once

#include "screens/parts/curve.h"
#include "screens/screen.h"

typedef enum Measure {
    MEASURE_POWER,
    MEASURE_VOTES,
    MEASURE_SUPPORT,
    MEASURE_CROWNS,
    MEASURE_COUNT,
} Measure;

const char *measure_label(Measure measure);

/* From the founding to the present. It is empty if the figure is hidden. */
Curve standing_curve(const State *state, HouseId id, Measure measure);

/* The viewer's votes and support, against what is needed to win; its Power; and its crowns. */
void standing_chart(Screen *screen);
void power_chart(Screen *screen);
void treasury_chart(Screen *screen);

/* The votes of the realms that have the most. */
void realms_chart(Screen *screen);

/* Each of those figures, for the seats and the strongest of the other Houses. */
void history_charts(Screen *screen);
