/* Amounts at a glance. Bars take the width that they are given. */
#pragma once

#include "ui/box.h"

/* A bar filled from 0 to 1. */
void ui_meter(Ui *ui, float fraction, UiTone tone);

typedef struct UiPortion {
    const char *label; /* its tooltip; optional */
    float amount;
    Color color;
} UiPortion;

/* A bar divided in proportion to the amounts. */
void ui_stacked_bar(Ui *ui, const UiPortion *portions, int count);

/* Each portion's label beside a dot of its colour, on as many lines as they take. */
void ui_legend(Ui *ui, const char *name, const UiPortion *portions, int count);

/* `count` diamonds, of which the first `filled` are filled. */
void ui_pips(Ui *ui, int filled, int count, Color color);
