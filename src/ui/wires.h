/* Curves that join boxes, as in a diagram that reads from left to right. */
#pragma once

#include "ui/box.h"

/* From the right edge of one box to the left edge of another. */
typedef struct UiWire {
    uint64_t from, to; /* their keys */
    Color color;
} UiWire;

typedef struct UiWiring {
    const char *boxes; /* the name that they all have */
    int most_key;
    SPAN(UiWire) wires; /* back to front; they must last for the frame */
} UiWiring;

/* A column in which the wires run beneath whatever is built, at any depth. A wire is left out if
 * one of its boxes is. Closed by ui_end(). */
void ui_wiring_begin(Ui *ui, UiBox box, UiWiring wiring);
