/* A figure over the months, as a chart takes it. */
#pragma once

#include "prose/figure.h"
#include "ui/ui.h"

/* A value for every month from `first` on. Start it zeroed but for its unit, and free `values`. */
typedef struct Curve {
    ARRAY(float) values;
    int first;
    Unit unit;
} Curve;

/* Months come in order. Where the record skips some, a line joins it. */
void curve_add(Curve *curve, int month, Fixed value);

/* Zero in a month that it does not cover. */
Fixed curve_at(const Curve *curve, int month);

UiSeries curve_series(const Curve *curve, const char *label, UiTone tone);

/* Builds the chart, with the dates and the unit of this curve. */
void curve_chart(Ui *ui, const Curve *curve, UiChart chart);
