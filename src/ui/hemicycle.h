/* The seats of a chamber in half a circle, filled from the left by one bench after another. */
#pragma once

#include "ui/box.h"

/* Sides differ in shape as well as in colour. */
typedef enum UiSeatShape { UI_SEAT_ROUND, UI_SEAT_HOLLOW, UI_SEAT_SQUARE } UiSeatShape;

typedef struct UiBench {
    int seats;
    Color color;
    UiSeatShape shape;
    bool is_lit; /* while any is, the others are dimmed */
} UiBench;

typedef struct UiHemicycle {
    Point centre; /* of the circle */
    float radius;
    int pointed; /* the bench under the pointer, or -1 */
    bool clicked;
} UiHemicycle;

/* A column that grows, and holds what is built in it in the well of the chamber. It leaves `margin`
 * clear round the curve. The benches must last for the frame, and may be changed until it is drawn.
 * Closed by ui_end(). */
UiHemicycle ui_hemicycle_begin(Ui *ui, const char *name, const UiBench *benches, int count,
                               float margin);

/* The point so far beyond the curve, at a share of the way round it from the left. */
Point ui_hemicycle_rim(UiHemicycle hemicycle, float share, float beyond);

/* The width of the well. */
float ui_hemicycle_well(UiHemicycle hemicycle);
