/* The pictures that mods bring, and name from nyan by a `file` member. */
#pragma once

#include "base/bitmap.h"
#include "base/file.h"

enum {
    SVG_SIZE_LIMIT = 256 << 10, /* bytes */
    SVG_SIDE_LIMIT = 500000,    /* its own units */
    SVG_STEP_LIMIT = 10000,     /* each at worst the time to fill the picture with a colour */
    PNG_SIZE_LIMIT = 2 << 20,   /* bytes */
    PNG_SIDE_LIMIT = 1024,      /* pixels */
};

/* Begins a document that may take too long to draw within a frame, however short it is. */
#define SVG_SLOW_MARK "<!--slow-->"

/* Either a document or pixels. A zeroed one is no picture. */
typedef struct Art {
    const char *svg;
    Bitmap bitmap;
    double aspect; /* width over height */
} Art;

/* Whether the name ends in .svg or .png, in any letter case. */
bool art_is_file_name(const char *path);

/* These two refuse a file without naming it, as in "the file is empty". */
bool art_check_size(const char *path, size_t size, Error *error);
bool art_decode(Arena *arena, const char *path, Bytes file, Art *art, Error *error);
