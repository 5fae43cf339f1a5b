/* The system's fonts: measuring and setting one line of text. Needs no OpenGL and no window. */
#pragma once

#include "base/error.h"
#include "render/image.h"
#include "ui/draw.h"

typedef struct Fonts Fonts;

/* NULL if the system has no usable font. */
Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

/* Valid until the fonts are closed. A width is the same at every display scale. */
TextMeasure fonts_measure(Fonts *fonts);

typedef struct Lettering {
    Image image;   /* premultiplied white, cropped to the ink; the caller frees it */
    int left, top; /* of the image, in pixels from the start of the baseline */
} Lettering;

/* Sets a line at `scale` pixels to the point. What lies beyond `max_width` pixels is left out. */
Lettering fonts_set(Fonts *fonts, Font font, float scale, const char *text, int max_width);
