#include "scene/constellations.h"

#include "base/memory.h"

#include <cglm/util.h>

typedef struct Stroke {
    float length;
    int lane;
} Stroke;

static int shortest_first(const void *left, const void *right)
{
    const Stroke *a = left, *b = right;
    return a->length != b->length ? COMPARE(a->length, b->length) : COMPARE(a->lane, b->lane);
}

/* `joined` has, for each system, one more than the index of another in its group, or 0. */
static int group_of(const int *joined, int system)
{
    while (joined[system])
        system = joined[system] - 1;
    return system;
}

/* Kruskal's algorithm. */
void constellations_trace(const MapSystem *systems, int system_count, MapLane *lanes,
                          int lane_count)
{
    ARRAY(Stroke) strokes = {0};
    for (int i = 0; i < lane_count; i++) {
        const MapSystem *from = &systems[lanes[i].from], *to = &systems[lanes[i].to];
        if (from->constellation && from->constellation == to->constellation)
            ARRAY_PUSH(
                &strokes,
                (Stroke){hypotf(from->place.x - to->place.x, from->place.y - to->place.y), i});
    }
    ARRAY_SORT(&strokes, shortest_first);
    int *joined = NEW(int, system_count + 1);
    EACH(stroke, strokes) {
        MapLane *lane = &lanes[stroke->lane];
        int from = group_of(joined, lane->from), to = group_of(joined, lane->to);
        lane->in_figure = from != to;
        if (lane->in_figure)
            joined[from] = to + 1;
    }
    free(joined);
    ARRAY_FREE(&strokes);
}

MapPlace *constellations_middles(Arena *arena, const StarMap *map, int count)
{
    MapPlace *middles = ARENA_NEW(arena, MapPlace, count);
    int *stars = ARENA_NEW(arena, int, count);
    EACH(system, map->systems) {
        int index = system->constellation - 1;
        if (index < 0 || index >= count)
            continue;
        float share = 1.0f / ++stars[index];
        middles[index].x = glm_lerp(middles[index].x, system->place.x, share);
        middles[index].y = glm_lerp(middles[index].y, system->place.y, share);
    }
    return middles;
}

float constellations_strength(float zoom)
{
    return glm_smoothstep(1.2f, 2.6f, zoom) * (1 - glm_smoothstep(9, 20, zoom));
}
