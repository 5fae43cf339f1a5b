/* Bakes the surfaces of globes a little at a time, and keeps those most recently drawn.
 *
 * A sheet is a cube map laid flat, three faces by two, as shaders/sheet.glsl describes.
 */
#pragma once

#include "render/gpu.h"
#include "scene/globe.h"

enum { BAKERY_SHELF = 24 }; /* globes */

typedef struct Sheets {
    int face;      /* texels along a side; zero if there are none yet */
    Target ground; /* colour and gloss */
    Target relief; /* slopes east and north, glow, and how soon a place is built on */
    Target clouds;
} Sheets;

typedef struct Bake {
    uint64_t key; /* zero if the place is free */
    GlobeSurface surface;
    Sheets ready;
    int wanted_face;
    uint64_t last_frame;

    Target settlement;
    uint64_t settlement_key;
} Bake;

/* A zeroed Bakery is empty and ready. */
typedef struct Bakery {
    Bake shelf[BAKERY_SHELF];
    uint64_t frame;
    size_t allowance; /* bytes */
    bool at_once, has_worked;

    Bake *in_oven; /* the one whose finer sheets are being made, if any */
    Sheets unfinished;
    Target heights;
    int rows_done; /* counting on through each sheet in turn */
} Bakery;

void bakery_destroy(Bakery *bakery);

/* The sheets are kept within `allowance` bytes, unless even the coarsest for this frame exceed it.
 * With `at_once`, each globe is baked in full as it is requested. */
void bakery_begin_frame(Bakery *bakery, size_t allowance, bool at_once);

size_t bakery_bytes(const Bakery *bakery);

/* Leaves finer sheets until the next frame, as this one has work enough. */
void bakery_rest(Bakery *bakery);

/* Sheets for a globe with a radius of this many pixels, valid until the next call. They may be
 * coarse: one short step towards finer ones is taken in each frame. */
const Bake *bakery_request(Bakery *bakery, Gpu *gpu, const Globe *globe, float radius);

/* Whether a globe of this frame is waiting for finer sheets. */
bool bakery_is_busy(const Bakery *bakery);
