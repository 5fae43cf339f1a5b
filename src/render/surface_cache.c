#include "render/surface_cache.h"

#include "base/hash.h"

#include <assert.h>
#include <math.h>
#include <string.h>

enum { FACES = 6, COARSE_FACE = 32, SETTLEMENT_FACE = 80, FINEST_FACE = 1100 };

typedef enum Pass { PASS_GROUND, PASS_RELIEF, PASS_CLOUDS, PASS_COUNT } Pass;

static const Program ground_programs[GLOBE_FAMILY_COUNT] = {
    [GLOBE_CONTINENTS] = PROGRAM_CONTINENTS, [GLOBE_DUNES] = PROGRAM_DUNES,
    [GLOBE_CRATERS] = PROGRAM_CRATERS,       [GLOBE_OVERCAST] = PROGRAM_OVERCAST,
    [GLOBE_GLACIERS] = PROGRAM_GLACIERS,     [GLOBE_MOLTEN] = PROGRAM_MOLTEN,
    [GLOBE_BANDS] = PROGRAM_BANDS,           [GLOBE_STREETS] = PROGRAM_STREETS,
};

/* Texels in a step, so that none stalls a frame on a software rasteriser. */
static const int step_texels[PASS_COUNT] = {22000, 200000, 44000};

static const int face_sizes[] = {COARSE_FACE, 64, 112, 176, 272, 400, 560, 720, 900, FINEST_FACE};

static bool sheet_fit(Target *sheet, GLenum format, int face)
{
    return target_fit(sheet, format, 3 * face, 2 * face);
}

static void sheets_destroy(Sheets *sheets)
{
    target_destroy(&sheets->ground);
    target_destroy(&sheets->relief);
    target_destroy(&sheets->clouds);
    sheets->face = 0;
}

static size_t sheets_bytes(const Sheets *sheets)
{
    return sheets->ground.bytes + sheets->relief.bytes + sheets->clouds.bytes;
}

static size_t bake_bytes(const Bake *bake)
{
    return sheets_bytes(&bake->ready) + bake->settlement.bytes;
}

/* With the heights, which are twice as deep as the rest. */
static size_t oven_bytes(int face)
{
    return (size_t)face * face * FACES * (PASS_COUNT + 2) * 4;
}

size_t surface_cache_bytes(const SurfaceCache *cache)
{
    size_t total = sheets_bytes(&cache->unfinished) + cache->heights.bytes;
    for (int i = 0; i < CACHED_SURFACES; i++)
        total += bake_bytes(&cache->surfaces[i]);
    return total;
}

/* In this frame so far, or in the last. */
static bool is_on_screen(const SurfaceCache *cache, const Bake *bake)
{
    return bake->last_frame + 1 >= cache->frame;
}

/* About a texel to the pixel, which needs no mipmaps, or as many as fit beside the globes that are
 * on the screen. */
static int face_for(const SurfaceCache *cache, float radius)
{
    size_t taken = 0;
    for (const Bake *bake = cache->surfaces; bake < cache->surfaces + CACHED_SURFACES; bake++)
        taken += is_on_screen(cache, bake) ? bake_bytes(bake) : 0;
    int i = 0;
    while (i < COUNT_OF(face_sizes) - 1 && face_sizes[i] < radius * (float)M_PI_2 &&
           taken + oven_bytes(face_sizes[i + 1]) <= cache->allowance)
        i++;
    return face_sizes[i];
}

static void empty_oven(SurfaceCache *cache)
{
    sheets_destroy(&cache->unfinished);
    target_destroy(&cache->heights);
    cache->being_baked = NULL;
    cache->rows_done = 0;
}

static void discard(SurfaceCache *cache, Bake *bake)
{
    if (cache->being_baked == bake)
        empty_oven(cache);
    sheets_destroy(&bake->ready);
    target_destroy(&bake->settlement);
    *bake = (Bake){0};
}

void surface_cache_destroy(SurfaceCache *cache)
{
    for (int i = 0; i < CACHED_SURFACES; i++)
        discard(cache, &cache->surfaces[i]);
}

/* Discards what has gone longest undrawn until the rest fits, sparing the globes on the screen. */
static void make_room(SurfaceCache *cache, size_t needed)
{
    while (surface_cache_bytes(cache) + needed > cache->allowance) {
        Bake *stalest = NULL;
        for (Bake *bake = cache->surfaces; bake < cache->surfaces + CACHED_SURFACES; bake++)
            if (bake->key && (!stalest || bake->last_frame < stalest->last_frame))
                stalest = bake;
        if (!stalest || is_on_screen(cache, stalest))
            return;
        discard(cache, stalest);
    }
}

static void describe_surface(const GlobeSurface *surface, int face)
{
    uniform_float("face_size", face);
    uniform_int("seed", (int)(surface->seed & INT32_MAX));
    uniform_color("deep_color", surface->palette.deep);
    uniform_color("low_color", surface->palette.low);
    uniform_color("high_color", surface->palette.high);
    uniform_color("accent_color", surface->palette.accent);
    uniform_float("sea_level", surface->sea_level);
    uniform_float("ice", surface->ice);
    uniform_float("cloud", surface->cloud);
    uniform_float("ruggedness", surface->relief);
    uniform_float("temperature", surface->temperature);
    uniform_float("locked", surface->locked == FLAG_YES);
#define DESCRIBE_TOWNS_MEMBER(Type, name, ...) uniform_float("towns." #name, surface->towns.name);
    TOWN_PLAN_MEMBERS(DESCRIBE_TOWNS_MEMBER, )

    Direction places[GLOBE_MAX_REGIONS] = {0};
    float colors[GLOBE_MAX_REGIONS][4] = {0}, forms[GLOBE_MAX_REGIONS][4] = {0};
    for (int i = 0; i < surface->region_count; i++) {
        const GlobeRegion *region = &surface->regions[i];
        places[i] = region->direction;
        color_unpack(region->color, colors[i]);
        memcpy(forms[i], (float[]){region->elevation, region->relief, region->frost, region->heat},
               sizeof forms[i]);
    }
    uniform_int("region_count", surface->region_count);
    uniform_vec3("region_places", &places[0].x, GLOBE_MAX_REGIONS);
    uniform_vec4("region_colors", colors[0], GLOBE_MAX_REGIONS);
    uniform_vec4("region_forms", forms[0], GLOBE_MAX_REGIONS);
}

static void load_oven(SurfaceCache *cache, Bake *bake, int face)
{
    empty_oven(cache);
    make_room(cache, oven_bytes(face));
    cache->being_baked = bake;
    cache->unfinished.face = face;
}

/* Makes one texture that the bake in hand lacks, if any. In software that takes as long as a strip
 * does. */
static bool equip_oven(SurfaceCache *cache)
{
    Sheets *sheets = &cache->unfinished;
    if (sheet_fit(&cache->heights, GL_RGBA16, sheets->face) ||
        sheet_fit(&sheets->relief, GL_RGBA8, sheets->face) ||
        (cache->being_baked->surface.cloud > 0 &&
         sheet_fit(&sheets->clouds, GL_RGBA8, sheets->face)))
        return true;
    if (!sheet_fit(&sheets->ground, GL_RGBA8, sheets->face))
        return false;
    /* The ground's shader writes heights too, for the relief's to find slopes in. */
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D,
                           cache->heights.texture, 0);
    glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    return true;
}

static void take_from_oven(SurfaceCache *cache)
{
    /* A texture that is still attached would outlive its deletion. */
    glBindFramebuffer(GL_FRAMEBUFFER, cache->unfinished.ground.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, 0, 0);
    sheets_destroy(&cache->being_baked->ready);
    cache->being_baked->ready = cache->unfinished;
    cache->unfinished = (Sheets){0};
    empty_oven(cache);
}

/* A step is a strip of rows of one sheet. */
static void bake_step(SurfaceCache *cache, Gpu *gpu)
{
    const int quickly_made = 200;
    while (equip_oven(cache))
        if (cache->unfinished.face > quickly_made)
            return;
    const GlobeSurface *surface = &cache->being_baked->surface;
    const Sheets *sheets = &cache->unfinished;
    int width = 3 * sheets->face, height = 2 * sheets->face;
    Pass pass = cache->rows_done / height;
    int top = cache->rows_done % height;
    int rows = MIN((int)(step_texels[pass] * gpu->detail.bake_pace) / width, height - top);

    const Target *targets[PASS_COUNT] = {&sheets->ground, &sheets->relief, &sheets->clouds};
    const Program programs[PASS_COUNT] = {ground_programs[surface->family], PROGRAM_RELIEF,
                                          PROGRAM_CLOUDS};
    gpu_draw_to(targets[pass]->framebuffer, width, height);
    gpu_use(gpu, programs[pass]);
    describe_surface(surface, sheets->face);
    uniform_texture("heights", 0, pass == PASS_RELIEF ? cache->heights.texture : 0);
    gpu_cover(gpu, (Rect){0, top, width, rows});

    cache->rows_done += rows;
    if (cache->rows_done == height * (surface->cloud > 0 ? PASS_COUNT : PASS_CLOUDS))
        take_from_oven(cache);
}

static void bake_whole(SurfaceCache *cache, Gpu *gpu, Bake *bake, int face)
{
    load_oven(cache, bake, face);
    while (cache->being_baked)
        bake_step(cache, gpu);
    cache->has_worked = true;
}

/* Settlement changes often, so it has a small sheet of its own and leaves the rest alone. */
static void bake_settlement(Gpu *gpu, Bake *bake, const Globe *globe)
{
    uint64_t key = hash_bytes(0, globe->settlement, sizeof globe->settlement);
    key = hash_bytes(key, globe->scars, sizeof globe->scars);
    key = hash_bytes(key, &globe->natives, sizeof globe->natives);
    int face = MIN(bake->ready.face, SETTLEMENT_FACE);
    if (!sheet_fit(&bake->settlement, GL_RGBA8, face) && key == bake->settlement_key)
        return;
    bake->settlement_key = key;
    gpu_draw_to(bake->settlement.framebuffer, bake->settlement.width, bake->settlement.height);
    gpu_use(gpu, PROGRAM_SETTLEMENT);
    describe_surface(&globe->surface, face);
    uniform_floats("settlements", globe->settlement, GLOBE_MAX_REGIONS);
    uniform_float("natives", globe->natives);
    uniform_floats("scars", globe->scars, GLOBE_MAX_REGIONS);
    gpu_cover(gpu, (Rect){0, 0, bake->settlement.width, bake->settlement.height});
}

static Bake *find_or_add(SurfaceCache *cache, const GlobeSurface *surface)
{
    uint64_t key = hash_bytes(0, surface, sizeof *surface) | 1;
    Bake *stalest = &cache->surfaces[0];
    for (Bake *bake = cache->surfaces; bake < cache->surfaces + CACHED_SURFACES; bake++) {
        if (bake->key == key)
            return bake;
        if (bake->last_frame < stalest->last_frame)
            stalest = bake;
    }
    discard(cache, stalest);
    stalest->key = key;
    stalest->surface = *surface;
    return stalest;
}

void surface_cache_begin_frame(SurfaceCache *cache, size_t allowance, bool at_once)
{
    cache->frame++;
    cache->allowance = allowance;
    cache->at_once = at_once;
    cache->has_worked = false;
    make_room(cache, 0);
}

void surface_cache_rest(SurfaceCache *cache)
{
    cache->has_worked = true;
}

static bool is_coarse(const Bake *bake)
{
    return bake->ready.face < bake->wanted_face;
}

static void refine(SurfaceCache *cache, Gpu *gpu, Bake *bake)
{
    const Bake *begun = cache->being_baked;
    if (!begun || !is_on_screen(cache, begun) || !is_coarse(begun)) {
        /* Middling sizes on the way cost little, and end the blur much sooner. */
        bool is_far_off = bake->wanted_face > 4 * bake->ready.face;
        load_oven(cache, bake, is_far_off ? 5 * bake->ready.face / 2 : bake->wanted_face);
    }
    bake_step(cache, gpu);
    cache->has_worked = true;
}

const Bake *surface_cache_request(SurfaceCache *cache, Gpu *gpu, const Globe *globe, float radius)
{
    assert(globe->surface.family != GLOBE_RUBBLE);
    assert(globe->surface.region_count <= GLOBE_MAX_REGIONS);
    Bake *bake = find_or_add(cache, &globe->surface);
    int earlier = bake->last_frame == cache->frame ? bake->wanted_face : 0;
    bake->last_frame = cache->frame;
    int face = face_for(cache, radius * gpu->detail.sharpness);
    bake->wanted_face = MAX(face, earlier);

    int needed = cache->at_once ? bake->wanted_face : COARSE_FACE;
    if (bake->ready.face < needed)
        bake_whole(cache, gpu, bake, needed);
    else if (is_coarse(bake) && !cache->has_worked)
        refine(cache, gpu, bake);
    bake_settlement(gpu, bake, globe);
    return bake;
}

bool surface_cache_is_busy(const SurfaceCache *cache)
{
    for (const Bake *bake = cache->surfaces; bake < cache->surfaces + CACHED_SURFACES; bake++)
        if (bake->last_frame == cache->frame && is_coarse(bake))
            return true;
    return false;
}
