#include "scene/territory.h"

#include "base/hash.h"
#include "base/memory.h"

#include <math.h>

/* All in light years. */
static const float finest_cell = 0.3f;
static const float lone_radius = 4.7f; /* of the territory of one system */
static const float neck_radius = 1.6f; /* about a line between two systems of one colour */
static const float unheld_radius = 3.5f;
static const float neck_step = 5.5f, longest_neck = 22;
static const float reach = 12; /* beyond which a system has no effect */
static const float half_gap = 0.3f;
static const float softness = 1.75f; /* of the corners where shapes meet */

/* A system, or a stretch of lane. */
typedef struct Source {
    MapPlace place;
    Color color;
    float strength;
} Source;

/* Every source pulls on a cell, less with distance. The logarithm of a sum of such pulls is a
 * distance to their shapes that has its corners rounded. */
typedef struct Pull {
    Color color;
    float sum;
} Pull;

/* Sources come colour by colour, so a cell needs only the sum in hand and the best before it. */
typedef struct Claim {
    Pull latest, best;
    float total;
} Claim;

typedef struct Contest {
    Territories *territories;
    Claim *claims;
    ARRAY(Source) sources;
    float *pulls; /* by squared distance, in PULL_STEPS steps out to `reach` */
} Contest;

enum { PULL_STEPS = 4096 };

/* Of a source whose territory, on its own, would have this radius. */
static float strength_of(float radius)
{
    return expf((radius - lone_radius) / softness);
}

static int compare_lanes(const void *first, const void *second)
{
    const MapLane *a = first, *b = second;
    return a->from != b->from ? COMPARE(a->from, b->from) : COMPARE(a->to, b->to);
}

/* Weak sources between two systems of one colour, which join their shapes. */
static void add_neck(Contest *contest, const MapSystem *from, const MapSystem *to)
{
    Point along = {to->place.x - from->place.x, to->place.y - from->place.y};
    float length = hypotf(along.x, along.y);
    int steps = length > longest_neck ? 0 : (int)(length / neck_step);
    for (int step = 1; step < steps; step++) {
        MapPlace place = {from->place.x + along.x * step / steps,
                          from->place.y + along.y * step / steps};
        ARRAY_PUSH(&contest->sources, (Source){place, from->territory, strength_of(neck_radius)});
    }
}

static void gather_sources(Contest *contest, const StarMap *map)
{
    const MapSystem *systems = map->systems.items;
    EACH(system, map->systems)
        if (system->territory)
            ARRAY_PUSH(&contest->sources, (Source){system->place, system->territory, 1});

    ARRAY(MapLane) inland = {0}; /* from both ends */
    EACH(lane, map->lanes) {
        Color color = systems[lane->from].territory;
        if (color && color == systems[lane->to].territory) {
            add_neck(contest, &systems[lane->from], &systems[lane->to]);
            ARRAY_PUSH(&inland, *lane);
            ARRAY_PUSH(&inland, (MapLane){lane->to, lane->from});
        }
    }
    /* Joining a system's neighbours to each other too leaves no holes within a ring of lanes. */
    ARRAY_SORT(&inland, compare_lanes);
    for (int i = 0; i < inland.count; i++)
        for (int j = i + 1; j < inland.count && inland.items[j].from == inland.items[i].from; j++)
            add_neck(contest, &systems[inland.items[i].to], &systems[inland.items[j].to]);
    ARRAY_FREE(&inland);
}

static void lay_grid(Contest *contest)
{
    Point least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    EACH(source, contest->sources) {
        least = (Point){fminf(least.x, source->place.x), fminf(least.y, source->place.y)};
        most = (Point){fmaxf(most.x, source->place.x), fmaxf(most.y, source->place.y)};
    }
    float width = most.x - least.x + 2 * reach, height = most.y - least.y + 2 * reach;
    float cell_size = fmaxf(fmaxf(width, height) / TERRITORY_LONGEST_SIDE, finest_cell);
    *contest->territories = (Territories){
        .width = (int)ceilf(width / cell_size),
        .height = (int)ceilf(height / cell_size),
        .x = least.x - reach,
        .y = least.y - reach,
        .cell_size = cell_size,
    };
}

/* Systems that nobody holds push back on their neighbours, so that none is swallowed. */
static void add_unheld(Contest *contest, const StarMap *map)
{

    EACH(system, map->systems)
        if (!system->territory)
            ARRAY_PUSH(&contest->sources, (Source){system->place, 0, strength_of(unheld_radius)});
}

static int compare_colors(const void *first, const void *second)
{
    const Source *a = first, *b = second;
    return COMPARE(a->color, b->color);
}

static Pull strongest(const Claim *claim)
{
    return claim->latest.color && claim->latest.sum > claim->best.sum ? claim->latest : claim->best;
}

static void add_pull(Claim *claim, Color color, float pull)
{
    if (color != claim->latest.color) {
        claim->best = strongest(claim);
        claim->latest = (Pull){color};
    }
    claim->latest.sum += pull;
    claim->total += pull;
}

static void spread(const Contest *contest, const Source *source)
{
    const Territories *grid = contest->territories;
    float x = (source->place.x - grid->x) / grid->cell_size - 0.5f;
    float y = (source->place.y - grid->y) / grid->cell_size - 0.5f;
    float cells = reach / grid->cell_size, to_step = PULL_STEPS / (cells * cells);
    int last_row = MIN((int)(y + cells), grid->height - 1);
    int last_column = MIN((int)(x + cells), grid->width - 1);
    for (int row = MAX((int)(y - cells), 0); row <= last_row; row++) {
        for (int column = MAX((int)(x - cells), 0); column <= last_column; column++) {
            float step = ((column - x) * (column - x) + (row - y) * (row - y)) * to_step;
            if (step < PULL_STEPS)
                add_pull(&contest->claims[row * grid->width + column], source->color,
                         source->strength * contest->pulls[(int)step]);
        }
    }
}

static float depth_of(const Claim *claim, float rival_weight)
{
    /* A pull of 1 is a border. Rivals add to what must be outweighed, and so push it back. */
    Pull own = strongest(claim);
    float resistance = 1 + (claim->total - own.sum) * rival_weight;
    return softness * logf(fmaxf(own.sum, 1e-6f) / resistance);
}

/* Depth changes slowly round a hole and quickly by a rival. Near a border it is put right by its
 * slope, so that borders are drawn equally wide. */
static float true_depth(const Territories *grid, const float *depths, int x, int y)
{
    const float near = 1.6f;
    const float *here = &depths[y * grid->width + x];
    if (fabsf(*here) >= near || !x || !y || x == grid->width - 1 || y == grid->height - 1)
        return *here;
    float slope =
        hypotf(here[1] - here[-1], here[grid->width] - here[-grid->width]) / (2 * grid->cell_size);
    float share = 1 - fabsf(*here) / near;
    return *here / (1 + (CLAMP(slope, 0.25f, 1.2f) - 1) * share);
}

static void fill_cells(Territories *grid, const Claim *claims)
{
    int count = grid->width * grid->height;
    float rival_weight = expf(2 * fmaxf(half_gap, grid->cell_size / 2) / softness);
    float *depths = NEW(float, count);
    for (int i = 0; i < count; i++)
        depths[i] = depth_of(&claims[i], rival_weight);
    grid->cells = NEW(TerritoryCell, count);
    for (int i = 0; i < count; i++) {
        Color color = strongest(&claims[i]).color;
        float depth =
            true_depth(grid, depths, i % grid->width, i / grid->width) / TERRITORY_DEPTH_SCALE;
        float share = 0.5f + 0.5f * depth / sqrtf(depth * depth + 1);
        grid->cells[i] = (TerritoryCell){color >> 24, color >> 16 & 0xFF, color >> 8 & 0xFF,
                                         (uint8_t)lrintf(share * UINT8_MAX)};
    }
    free(depths);
}

Territories territories_build(const StarMap *map)
{
    Territories territories = {0};
    Contest contest = {&territories};
    gather_sources(&contest, map);
    if (contest.sources.count == 0)
        return territories;
    lay_grid(&contest);
    add_unheld(&contest, map);
    int count = territories.width * territories.height;
    contest.claims = NEW(Claim, count);
    contest.pulls = NEW(float, PULL_STEPS);
    for (int step = 0; step < PULL_STEPS; step++)
        contest.pulls[step] =
            expf((lone_radius - reach * sqrtf((step + 0.5f) / PULL_STEPS)) / softness) -
            expf((lone_radius - reach) / softness);

    ARRAY_SORT(&contest.sources, compare_colors);
    EACH(source, contest.sources)
        spread(&contest, source);

    fill_cells(&territories, contest.claims);

    free(contest.pulls);
    free(contest.claims);
    ARRAY_FREE(&contest.sources);
    return territories;
}

void territories_free(Territories *territories)
{
    free(territories->cells);
    *territories = (Territories){0};
}

uint64_t territories_key(const StarMap *map)
{
    uint64_t key = hash_bytes(0, map->lanes.items, sizeof(MapLane) * map->lanes.count);
    EACH(system, map->systems)
        key = hash_bytes(key + system->territory, &system->place, sizeof system->place);
    return key;
}
