#include "cosmos/web.h"

#include "base/dice.h"

#include <assert.h>

enum { NO_PROVINCE = -1, SMALLEST_PROVINCE = 5, USUAL_PROVINCE = 7, LONGEST_SHORTCUT = 1500 };

typedef ARRAY(int) Indexes;

/* Spots sorted into squares of one lane's length, so that finding the near ones is not quadratic.
 */
typedef struct Squares {
    int32_t left, bottom;
    int columns;
    int *first, *next; /* chains of spots, counted from 1 */
} Squares;

static int square_of(const Squares *squares, Spot spot)
{
    return (spot.y - squares->bottom) / LONGEST_LANE * squares->columns +
           (spot.x - squares->left) / LONGEST_LANE;
}

static Squares squares_sort(Arena *arena, Spots spots)
{
    int32_t wide = 0, tall = 0;
    EACH(spot, spots) {
        wide = MAX(wide, abs(spot->x) + LONGEST_LANE);
        tall = MAX(tall, abs(spot->y) + LONGEST_LANE);
    }
    Squares squares = {-wide, -tall, 2 * wide / LONGEST_LANE + 1};
    squares.first = ARENA_NEW(arena, int, (2 * tall / LONGEST_LANE + 1) * squares.columns);
    squares.next = ARENA_NEW(arena, int, spots.count);
    for (int i = 0; i < spots.count; i++) {
        int *first = &squares.first[square_of(&squares, spots.items[i])];
        squares.next[i] = *first;
        *first = i + 1;
    }
    return squares;
}

static void find_near(const Squares *squares, Spots spots, int from, Indexes *near)
{
    near->count = 0;
    int centre = square_of(squares, spots.items[from]);
    for (int around = 0; around < 9; around++) {
        int square = centre + (around / 3 - 1) * squares->columns + around % 3 - 1;
        for (int i = squares->first[square] - 1; i >= 0; i = squares->next[i] - 1)
            if (i != from &&
                spot_gap(spots.items[from], spots.items[i]) <= (int64_t)LONGEST_LANE * LONGEST_LANE)
                ARRAY_PUSH(near, i);
    }
}

/* Every edge of the relative neighbourhood graph is a lane, which joins the map. So are some short
 * edges of the Gabriel graph, which holds it and has no crossings either. */
static bool has_lane(Spots spots, int from, int to, const Indexes *near, int64_t sky_seed)
{
    int64_t length = spot_gap(spots.items[from], spots.items[to]);
    bool needed = true;
    EACH(other, *near) {
        int64_t out = spot_gap(spots.items[from], spots.items[*other]);
        int64_t on = spot_gap(spots.items[*other], spots.items[to]);
        if (*other != to && out + on <= length)
            return false;
        needed = needed && MAX(out, on) >= length;
    }
    Dice dice = dice_begin((uint64_t)sky_seed, "shortcut", MIN(from, to), MAX(from, to));
    return needed || (length <= (int64_t)LONGEST_SHORTCUT * LONGEST_SHORTCUT &&
                      dice_chance(&dice, PERCENT(50)));
}

static int compare_indexes(const void *a, const void *b)
{
    return COMPARE(*(const int *)a, *(const int *)b);
}

static Neighbours *lay_lanes(Arena *arena, Spots spots, int64_t sky_seed)
{
    Neighbours *lanes = ARENA_NEW(arena, Neighbours, spots.count);
    Squares squares = squares_sort(arena, spots);
    Indexes near = {0};
    for (int from = 0; from < spots.count; from++) {
        find_near(&squares, spots, from, &near);
        int *ends = ARENA_NEW(arena, int, near.count), count = 0;
        EACH(to, near)
            if (has_lane(spots, from, *to, &near, sky_seed))
                ends[count++] = *to;
        array_sort(ends, count, sizeof *ends, compare_indexes);
        lanes[from] = (Neighbours){ends, count};
    }
    ARRAY_FREE(&near);
    return lanes;
}

/* The free spot beside the members that keeps them most compact, or -1. */
static int best_recruit(const Web *web, Spots spots, Neighbours members)
{
    int best = -1;
    int64_t least = INT64_MAX;
    EACH(member, members)
        EACH(end, web->lanes[*member]) {
            /* Spots with few lanes go first, since they are the easiest to strand. */
            int64_t spread = (int64_t)web->lanes[*end].count * LONGEST_SHORTCUT * SPOT_LIGHT_YEAR;
            EACH(other, members)
                spread += spot_gap(spots.items[*end], spots.items[*other]) / members.count;
            if (web->province[*end] == NO_PROVINCE && spread < least) {
                least = spread;
                best = *end;
            }
        }
    return best;
}

/* Grows a province from a free spot, and returns its size: 0 if there was no room for one. */
static int found_province(Web *web, Spots spots, int first)
{
    int members[USUAL_PROVINCE], count = 0;
    for (int next = first; next >= 0 && count < USUAL_PROVINCE;) {
        members[count++] = next;
        web->province[next] = web->provinces;
        next = best_recruit(web, spots, (Neighbours){members, count});
    }
    if (count >= SMALLEST_PROVINCE || !web->provinces) {
        web->provinces++;
        return count;
    }
    while (count)
        web->province[members[--count]] = NO_PROVINCE;
    return 0;
}

/* Gives free spots to the smallest province beside them, if it is below `limit`. */
static int adopt_strays(Web *web, int spots, int *sizes, int limit)
{
    int strays = 0;
    for (int spot = 0; spot < spots; spot++) {
        if (web->province[spot] != NO_PROVINCE)
            continue;
        int smallest = NO_PROVINCE;
        EACH(end, web->lanes[spot]) {
            int beside = web->province[*end];
            if (beside != NO_PROVINCE &&
                sizes[beside] < (smallest == NO_PROVINCE ? limit : sizes[smallest]))
                smallest = beside;
        }
        web->province[spot] = smallest;
        if (smallest == NO_PROVINCE)
            strays++;
        else
            sizes[smallest]++;
    }
    return strays;
}

Web web_weave(Arena *arena, Spots spots, int64_t sky_seed)
{
    Web web = {lay_lanes(arena, spots, sky_seed), ARENA_NEW(arena, int, spots.count)};
    int *sizes = ARENA_NEW(arena, int, spots.count + 1);
    for (int spot = 0; spot < spots.count; spot++)
        web.province[spot] = NO_PROVINCE;
    for (int spot = 0; spot < spots.count; spot++) {
        int province = web.provinces;
        if (web.province[spot] == NO_PROVINCE)
            sizes[province] = found_province(&web, spots, spot);
    }
    for (int limit = USUAL_PROVINCE; adopt_strays(&web, spots.count, sizes, limit); limit++)
        assert(limit <= spots.count);
    return web;
}
