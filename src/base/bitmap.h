/* A picture's pixels, which it borrows. */
#pragma once

#include <stdint.h>

/* Rows from the top, of red, green, blue and alpha bytes, not premultiplied. */
typedef struct Bitmap {
    const uint8_t *pixels;
    int width, height;
    uint64_t hash; /* of all that, for caches */
} Bitmap;
