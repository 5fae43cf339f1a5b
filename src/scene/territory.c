#include "scene/territory.h"

#include "base/hash.h"
#include "base/memory.h"

#include <math.h>

enum { LONGEST_SIDE = 2048 };

/* All in light years. */
static const float finest_cell = 0.3f;
static const float lone_radius = 4.9f; /* of the territory of one system */
static const float neck_radius = 2.2f; /* about a lane between two systems of one colour */
static const float unheld_radius = 3.5f;
static const float longest_neck = 20;
static const float reach = 11; /* beyond which a system has no effect */
static const float half_gap = 0.3f;
static const float softness = 1.5f; /* of the corners where shapes meet */

/* A system, or a stretch of lane. */
typedef struct Source {
    MapPlace place;
    Color color;
    float strength;
} Source;

/* Every source pulls on a cell, less with distance. The logarithm of a sum of such pulls is a
 * distance to their shapes that has its corners rounded. */
typedef struct Claim {
    Color color; /* of the source that pulls hardest */
    float own;   /* that pull, and then the sum of the pulls of that colour */
    float rival; /* the sum of the rest */
} Claim;

typedef struct Survey {
    Territories *territories;
    Claim *claims;
    ARRAY(Source) sources;
    float *pulls; /* by squared distance, in PULL_STEPS steps out to `reach` */
} Survey;

enum { PULL_STEPS = 4096 };

static void gather_sources(Survey *survey, const StarMap *map)
{
    EACH(system, map->systems)
        if (system->territory)
            ARRAY_PUSH(&survey->sources, (Source){system->place, system->territory, 1});

    float strength = expf((neck_radius - lone_radius) / softness);
    EACH(lane, map->lanes) {
        const MapSystem *from = &map->systems.items[lane->from],
                        *to = &map->systems.items[lane->to];
        Point along = {to->place.x - from->place.x, to->place.y - from->place.y};
        float length = hypotf(along.x, along.y);
        if (!from->territory || from->territory != to->territory || length > longest_neck)
            continue;
        int steps = (int)(length / (2 * neck_radius));
        for (int step = 1; step < steps; step++) {
            MapPlace place = {from->place.x + along.x * step / steps,
                              from->place.y + along.y * step / steps};
            ARRAY_PUSH(&survey->sources, (Source){place, from->territory, strength});
        }
    }
}

static void lay_grid(Survey *survey)
{
    Point least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    EACH(source, survey->sources) {
        least = (Point){fminf(least.x, source->place.x), fminf(least.y, source->place.y)};
        most = (Point){fmaxf(most.x, source->place.x), fmaxf(most.y, source->place.y)};
    }
    float width = most.x - least.x + 2 * reach, height = most.y - least.y + 2 * reach;
    float cell_size = fmaxf(fmaxf(width, height) / LONGEST_SIDE, finest_cell);
    *survey->territories = (Territories){
        .width = (int)ceilf(width / cell_size),
        .height = (int)ceilf(height / cell_size),
        .x = least.x - reach,
        .y = least.y - reach,
        .cell_size = cell_size,
    };
}

/* Systems that nobody holds push back on their neighbours, so that none is swallowed. */
static void add_unheld(Survey *survey, const StarMap *map)
{
    float strength = expf((unheld_radius - lone_radius) / softness);
    EACH(system, map->systems)
        if (!system->territory)
            ARRAY_PUSH(&survey->sources, (Source){system->place, 0, strength});
}

static void note_strongest(Claim *claim, Color color, float pull)
{
    if (color && pull > claim->own)
        *claim = (Claim){color, pull};
}

static void add_pull(Claim *claim, Color color, float pull)
{
    *(color && claim->color == color ? &claim->own : &claim->rival) += pull;
}

static inline void spread(const Survey *survey, const Source *source,
                          void (*apply)(Claim *, Color, float))
{
    const Territories *grid = survey->territories;
    float x = (source->place.x - grid->x) / grid->cell_size - 0.5f;
    float y = (source->place.y - grid->y) / grid->cell_size - 0.5f;
    float cells = reach / grid->cell_size, to_step = PULL_STEPS / (cells * cells);
    int last_row = MIN((int)(y + cells), grid->height - 1);
    int last_column = MIN((int)(x + cells), grid->width - 1);
    for (int row = MAX((int)(y - cells), 0); row <= last_row; row++) {
        for (int column = MAX((int)(x - cells), 0); column <= last_column; column++) {
            float step = ((column - x) * (column - x) + (row - y) * (row - y)) * to_step;
            if (step < PULL_STEPS)
                apply(&survey->claims[row * grid->width + column], source->color,
                      source->strength * survey->pulls[(int)step]);
        }
    }
}

static TerritoryCell cell_from(Claim claim, float rival_weight)
{
    /* A pull of 1 is a border. Rivals add to what must be outweighed, and so push it back. */
    float depth = softness * logf(fmaxf(claim.own, 1e-6f) / (1 + claim.rival * rival_weight));
    float share = CLAMP(0.5f + depth / TERRITORY_DEPTH_RANGE / 2, 0, 1);
    return (TerritoryCell){(claim.color >> 24) * 257, (claim.color >> 16 & 0xFF) * 257,
                           (claim.color >> 8 & 0xFF) * 257, (uint16_t)(share * UINT16_MAX)};
}

Territories territories_build(const StarMap *map)
{
    Territories territories = {0};
    Survey survey = {&territories};
    gather_sources(&survey, map);
    if (survey.sources.count == 0)
        return territories;
    lay_grid(&survey);
    add_unheld(&survey, map);
    int count = territories.width * territories.height;
    survey.claims = NEW(Claim, count);
    survey.pulls = NEW(float, PULL_STEPS);
    for (int step = 0; step < PULL_STEPS; step++)
        survey.pulls[step] =
            expf((lone_radius - reach * sqrtf((step + 0.5f) / PULL_STEPS)) / softness) -
            expf((lone_radius - reach) / softness);

    EACH(source, survey.sources)
        spread(&survey, source, note_strongest);
    for (int i = 0; i < count; i++)
        survey.claims[i].own = 0;
    EACH(source, survey.sources)
        spread(&survey, source, add_pull);

    float rival_weight = expf(2 * fmaxf(half_gap, territories.cell_size / 2) / softness);
    territories.cells = NEW(TerritoryCell, count);
    for (int i = 0; i < count; i++)
        territories.cells[i] = cell_from(survey.claims[i], rival_weight);

    free(survey.pulls);
    free(survey.claims);
    ARRAY_FREE(&survey.sources);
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
