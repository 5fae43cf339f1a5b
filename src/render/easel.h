/* Rasterises one SVG document at a time on another thread, so that no frame waits for it. */
#pragma once

#include "render/image.h"

typedef struct EaselWork EaselWork;

/* A zeroed one is idle. */
typedef struct Easel {
    EaselWork *work;
} Easel;

/* Copies the document and begins on it, unless the easel is busy. */
void easel_begin(Easel *easel, uint64_t key, const char *svg, int width, int height);

bool easel_is_busy(const Easel *easel);

/* If the picture is done, hands it over, as image_from_svg() would, with its key. */
bool easel_take(Easel *easel, uint64_t *key, Image *image);

/* Waits for any picture that is under way. */
void easel_destroy(Easel *easel);
