#include "ui/rect.h"

#include <math.h>

float rect_right(Rect rect)
{
    return rect.x + rect.width;
}

float rect_bottom(Rect rect)
{
    return rect.y + rect.height;
}

Point rect_center(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

static Rect between(float left, float top, float right, float bottom)
{
    return (Rect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

Rect rect_intersection(Rect a, Rect b)
{
    return between(MAX(a.x, b.x), MAX(a.y, b.y), MIN(rect_right(a), rect_right(b)),
                   MIN(rect_bottom(a), rect_bottom(b)));
}

Rect rect_inflate(Rect rect, float amount)
{
    return between(rect.x - amount, rect.y - amount, rect_right(rect) + amount,
                   rect_bottom(rect) + amount);
}

static float snap(float length, float scale)
{
    return floorf(length * scale + 0.5F) / scale;
}

Rect rect_snap(Rect rect, float scale)
{
    return between(snap(rect.x, scale), snap(rect.y, scale), snap(rect_right(rect), scale),
                   snap(rect_bottom(rect), scale));
}
