/* Pixels in ordinary memory. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "ui/draw.h"

/* Rows from the top, of red, green, blue and alpha bytes. A zeroed Image is empty. */
typedef struct Image {
    uint8_t *pixels;
    int width, height;
} Image;

/* Transparent throughout. */
Image image_new(int width, int height);
void image_free(Image *image);

uint8_t *image_at(const Image *image, int x, int y);
Color image_color(const Image *image, int x, int y);

/* The document stretched to this size, with premultiplied alpha. Empty if it is not SVG. */
Image image_from_svg(const char *svg, int width, int height);

/* Whether to keep it off the thread that draws frames. */
bool image_svg_is_slow(const char *svg);

/* Stretched to this size, with premultiplied alpha. */
Image image_from_bitmap(Bitmap bitmap, int width, int height);

/* Appends the bytes of a PNG file. */
bool image_encode_png(const Image *image, Text *encoded);

/* On failure any old file is untouched. */
bool image_write_png(const Image *image, const char *path, Error *error);
