/* A region in which the client draws a scene, beneath the draw list. */
#pragma once

#include "ui/box.h"
#include "ui/input.h"

/* The pointer counts only where no panel or widget covers the canvas, except that a drag, once
 * begun, goes anywhere, and that dragging and the wheel pass through the canvas's bare labels. */
typedef struct UiCanvas {
    Rect rect;
    Point pointer; /* in the window */
    bool hovered;
    bool dragging;
    Point drag; /* since the last frame */
    float wheel;
    bool clicked, double_clicked, right_clicked; /* a drag is not a click */
    UiMouseButton button;                        /* that drags */
    int modifiers;                               /* held at the press */
} UiCanvas;

/* A column that grows unless sized. Floating labels and panels go inside it, or come after it if it
 * is anchored. Closed by ui_end(). */
UiCanvas ui_canvas_begin(Ui *ui, UiBox box);
