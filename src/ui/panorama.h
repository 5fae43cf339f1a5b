/* A picture that wraps from side to side, such as a map of a world. It is turned by dragging, or by
 * Left and Right. */
#pragma once

#include "ui/box.h"

/* A place in the picture runs from 0 to 1, across and down. */
typedef struct UiPanorama {
    const char *name;
    const char *svg; /* not copied: it must last until the frame is drawn */
    float height;
    float aspect; /* of one turn: width over height */
    float *turn;  /* the place across that is in the middle */
    bool marked;  /* rings the place `mark` */
    Point mark;
} UiPanorama;

typedef struct UiPanoramaResult {
    bool hovered, clicked;
    Point place; /* under the pointer */
} UiPanoramaResult;

/* It takes the width that it is given, and repeats to fill it. */
UiPanoramaResult ui_panorama(Ui *ui, UiPanorama panorama);
