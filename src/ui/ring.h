/* A thin circle round whatever is built within it, on which small boxes stand. */
#pragma once

#include "ui/box.h"

typedef struct UiRing {
    Rect rect;
} UiRing;

/* The quarters of the circle, each of which holds a file of boxes. */
typedef enum UiQuarter { UI_UPPER_LEFT, UI_UPPER_RIGHT, UI_LOWER_LEFT, UI_LOWER_RIGHT } UiQuarter;

/* A row that grows, padded so that a round thing that fills it clears the circle. Closed by
 * ui_end(). */
UiRing ui_ring_begin(Ui *ui, const char *name);

/* How many boxes a quarter has room for. */
int ui_ring_room(UiRing ring);

/* Opens a pill on the circle, the `index`th from the top or the foot. Closed by ui_end(). */
UiResponse ui_ring_pill_begin(Ui *ui, UiRing ring, UiQuarter quarter, int index, UiBox box);
