#include "rules/worlds/ranking.h"

static int by_placing(const void *left, const void *right)
{
    const Placing *a = left, *b = right;
    if (a->tier != b->tier)
        return COMPARE(a->tier, b->tier);
    return a->rank != b->rank ? COMPARE(a->rank, b->rank) : COMPARE(a->planet.n, b->planet.n);
}

PlanetIds placings_finish(Arena *arena, Placings *placings)
{
    ARRAY_SORT(placings, by_placing);
    PlanetId *planets = ARENA_NEW(arena, PlanetId, placings->count);
    int count = 0;
    EACH(placing, *placings)
        planets[count++] = placing->planet;
    ARRAY_FREE(placings);
    return (PlanetIds){planets, count};
}
