/* A whole number chosen by dragging, or with the arrows, Home and End. */
#pragma once

#include "ui/box.h"

typedef struct UiSlider {
    const char *name;
    int low, high;
    int step;     /* zero means 1 */
    UiSize width; /* grows unless set */
    const char *disabled, *tooltip;
} UiSlider;

/* True when it has changed `*value`. Show the value, with its unit, in a ui_value_row() above. */
bool ui_slider(Ui *ui, UiSlider slider, int *value);
