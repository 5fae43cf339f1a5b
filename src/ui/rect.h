/* Arithmetic on rectangles. */
#pragma once

#include "ui/draw.h"

float rect_right(Rect rect);
float rect_bottom(Rect rect);
Point rect_center(Rect rect);
bool rect_is_empty(Rect rect);

/* The left and top edges are inside; the right and bottom are not. */
bool rect_contains(Rect rect, Point point);

/* Empty if they do not meet. */
Rect rect_intersection(Rect a, Rect b);

/* Grown on every side; a negative amount shrinks it, to no less than nothing. */
Rect rect_inflate(Rect rect, float amount);

/* With each edge on the nearest device pixel. */
Rect rect_snap(Rect rect, float scale);
