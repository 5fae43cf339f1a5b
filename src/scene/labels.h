/* Chooses which labels to show, and where, so that none collides. Lengths are in points. */
#pragma once

#include "ui/draw.h"

typedef struct Label {
    Point anchor;
    float clearance; /* radius about the anchor that the label keeps out of */
    float width, height;
    int priority; /* higher goes first; of equals, the earlier */

    bool placed; /* these two are the result */
    Rect rect;
} Label;

typedef SPAN(Rect) RectSpan;

/* Puts each label below its anchor, or else above or beside it. A placed label lies inside `bounds`
 * and clear of `avoid`, of the other labels, and of the anchors of those with no lower priority. A
 * label whose anchor is outside `bounds` or under `avoid` is not placed. */
void labels_place(Label *labels, int count, Rect bounds, RectSpan avoid);
