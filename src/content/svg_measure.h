/* Rough sizes of what an SVG draws, which err on the large side. Private to this layer. */
#pragma once

#include <stdbool.h>

/* In the picture's own units. `whole` is what 100% means. */
double svg_length(const char *text, double whole);

/* False if it is not four numbers. */
bool svg_view_box(const char *text, double box[4]);

/* The most by which a transform enlarges, and at least 1. */
double svg_enlargement(const char *transform);

/* What a segment counts for: more than 1 as it, or its stroke, grows against the picture's side. */
double svg_segment_weight(double size, double side);

/* That of all the segments of path data, or of a list of points. */
double svg_path_weight(const char *data, double stroke_width, double side);
