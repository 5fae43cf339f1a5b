/* Bakes the surfaces of globes a little at a time, and keeps those most recently drawn.
 *
 * A sheet is a cube map laid flat, three faces by two, as shaders/sheet.glsl describes.
 */
#pragma once

#include "render/gpu.h"
#include "scene/globe.h"

enum { CACHED_SURFACES = 24 }; /* globes */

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

/* A zeroed one is empty and ready. */
typedef struct SurfaceCache {
    Bake surfaces[CACHED_SURFACES];
    uint64_t frame;
    size_t allowance; /* bytes */
    bool at_once, has_worked;

    Bake *being_baked; /* the one whose finer sheets are being made, if any */
    Sheets unfinished;
    Target heights;
    int rows_done; /* counting on through each sheet in turn */
} SurfaceCache;

void surface_cache_destroy(SurfaceCache *cache);

/* The sheets are kept within `allowance` bytes, unless even the coarsest for this frame exceed it.
 * With `at_once`, each globe is baked in full as it is requested. */
void surface_cache_begin_frame(SurfaceCache *cache, size_t allowance, bool at_once);

size_t surface_cache_bytes(const SurfaceCache *cache);

/* Leaves finer sheets until the next frame, as this one has work enough. */
void surface_cache_rest(SurfaceCache *cache);

/* Sheets for a globe with a radius of this many pixels, valid until the next call. They may be
 * coarse: one short step towards finer ones is taken in each frame. */
const Bake *surface_cache_request(SurfaceCache *cache, Gpu *gpu, const Globe *globe, float radius);

/* Whether a globe of this frame is waiting for finer sheets. */
bool surface_cache_is_busy(const SurfaceCache *cache);
