/* Turns the laid-out tree into the draw list. */
#pragma once

#include "ui/core/context.h"
#include "ui/picture.h"

struct UiPainter {
    Ui *ui;
    Rect clip;
};

/* Paints the shown tree. */
void paint_tree(Ui *ui);

/* For the painters of widgets. What these are given must last for the frame. */
void paint_surface(UiPainter *painter, Rect rect, UiSurface surface);
void paint_fill(UiPainter *painter, Rect rect, Color color);
void paint_pill(UiPainter *painter, Rect rect, Color color);
void paint_picture(UiPainter *painter, Rect rect, const char *svg, Color tint);
void paint_bitmap(UiPainter *painter, Rect rect, Bitmap bitmap, Color tint);

/* At its place within `whole`, multiplied by `tint` unless that is zero. */
void paint_cutout(UiPainter *painter, Rect whole, const UiCutout *cutout, Color tint);

/* `line` is the rectangle of the line of text. */
void paint_text(UiPainter *painter, Rect line, UiTypography type, const char *string);

/* A line, and the area between it and the foot of `bounds`. */
void paint_line(UiPainter *painter, Rect bounds, const Point *points, int count, Color color);
void paint_area(UiPainter *painter, Rect bounds, const Point *points, int count, Color color);
