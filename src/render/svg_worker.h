/* Rasterises one SVG document at a time on another thread, so that no frame waits for it. */
#pragma once

#include "render/image.h"

typedef struct SvgTask SvgTask;

/* A zeroed one is idle. */
typedef struct SvgWorker {
    SvgTask *work;
} SvgWorker;

/* Copies the document and begins on it, unless it is busy. */
void svg_worker_begin(SvgWorker *svg_worker, uint64_t key, const char *svg, int width, int height);

bool svg_worker_is_busy(const SvgWorker *svg_worker);

/* If the picture is done, hands it over, as image_from_svg() would, with its key. */
bool svg_worker_take(SvgWorker *svg_worker, uint64_t *key, Image *image);

/* Waits for any picture that is under way. */
void svg_worker_destroy(SvgWorker *svg_worker);
