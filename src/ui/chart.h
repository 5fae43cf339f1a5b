/* Series over time. Values are copied, and any that is not finite counts as zero. */
#pragma once

#include "ui/box.h"

typedef struct UiSeries {
    const char *label;
    const float *values; /* oldest first */
    int count;
    UiTone tone;
    Color color; /* overrides the tone */
} UiSeries;

/* A small line over a shaded area, scaled to its own range. It takes the width that it is given. */
void ui_sparkline(Ui *ui, UiSeries series);

typedef struct UiChart {
    const char *name;
    const UiSeries *series; /* all start at the left; the longest spans the chart */
    int series_count;
    UiSize width, height; /* the width grows unless set */
    bool from_zero;
    const char *empty; /* shown while no series has two values */

    /* Optional: words for a place along the chart, such as a date, and for a value. */
    const char *(*describe_index)(Ui *ui, int index, const void *context);
    const char *(*describe_value)(Ui *ui, double value, const void *context);
    const void *context;
} UiChart;

/* Lines with axes and a legend. The pointer, or Left and Right, reads out the values at a place. */
void ui_chart(Ui *ui, UiChart chart);
