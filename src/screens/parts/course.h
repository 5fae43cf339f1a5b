/* A figure over the months, as a chart takes it. */
#pragma once

#include "prose/figure.h"
#include "screens/screen.h"

/* A value for every month from `first` on. Start it zeroed but for its unit, and free `values`. */
typedef struct Course {
    ARRAY(float) values;
    int first;
    Unit unit;
} Course;

/* Months come in order. Where the record skips some, a line joins it. */
void course_add(Course *course, int month, Fixed value);

/* Builds the chart, with the dates and the unit of this course. */
void course_chart(Screen *screen, const Course *course, UiChart chart);
