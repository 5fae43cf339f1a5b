#include "sim/sites.h"

#include "base/memory.h"
#include "rules/worlds/distance.h"
#include "sim/event.h"

typedef struct Site {
    SystemId system;
    Fixed remoteness;
} Site;

struct Sites {
    const State *state;
    int count;
    Site *outward;  /* every system, nearest to home first */
    PlanetId *best; /* by system; none once it is taken */
    int *visited;   /* by system: the latest search that reached it */
    SystemId *queue;
    int searches;
    int standards_spent; /* how many of those for a capital no free world meets */
    Dice dice;
};

static int by_remoteness(const void *left, const void *right)
{
    const Site *a = left, *b = right;
    return a->remoteness != b->remoteness ? COMPARE(a->remoteness, b->remoteness)
                                          : COMPARE(a->system.n, b->system.n);
}

static int bio_at(const Sites *sites, SystemId system)
{
    PlanetId planet = sites->best[system.n];
    return planet.n ? planet_get(sites->state, planet)->bio : 0;
}

static PlanetId take(Sites *sites, SystemId system)
{
    PlanetId planet = sites->best[system.n];
    sites->best[system.n] = (PlanetId){0};
    return planet;
}

Sites *sites_new(const World *world, PlanetId home)
{
    const State *state = &world->state;
    int count = state_count(state, TABLE_SYSTEM);
    SystemId origin = body_get(state, home)->system;
    Sites *sites = NEW(Sites, 1);
    *sites = (Sites){state,
                     count,
                     NEW(Site, count),
                     NEW(PlanetId, count + 1),
                     NEW(int, count + 1),
                     NEW(SystemId, count),
                     .dice = world_dice(world, "rival capitals", 0)};
    EACH_ID(SystemId, system, state_ids(state, TABLE_SYSTEM)) {
        sites->outward[system.n - 1] =
            (Site){system, system_distance_squared(state, origin, system)};
        EACH_ID(PlanetId, planet, system_planets(state, system))
            if (planet_get(state, planet)->bio > bio_at(sites, system))
                sites->best[system.n] = planet;
    }
    array_sort(sites->outward, count, sizeof(Site), by_remoteness);
    take(sites, origin);
    EACH_ID(PlanetId, planet, state_ids(state, TABLE_PLANET))
        if (body_get(state, planet)->cradle)
            take(sites, body_get(state, planet)->system);
    return sites;
}

void sites_free(Sites *sites)
{
    free(sites->outward);
    free(sites->best);
    free(sites->visited);
    free(sites->queue);
    free(sites);
}

/* Looks at the first few free systems that lanes lead to, and weighs nearness against quality. */
static PlanetId take_near(Sites *sites, PlanetId near, int least_bio)
{
    const Founding *figures = &sites->state->content->founding;
    SystemId origin = body_get(sites->state, near)->system, chosen = {0};
    int search = ++sites->searches, head = 0, tail = 0, choices = 0;
    Fixed least_cost = FIXED_MAX;
    sites->queue[tail++] = origin;
    sites->visited[origin.n] = search;
    while (head < tail && choices < figures->holding_choices) {
        SystemId system = sites->queue[head++];
        if (bio_at(sites, system) >= least_bio) {
            Fixed cost = system_distance_squared(sites->state, origin, system) /
                         (figures->decent_bio + bio_at(sites, system));
            choices++;
            chosen = cost < least_cost ? system : chosen;
            least_cost = MIN(cost, least_cost);
        }
        EACH(lane, system_lanes(sites->state, system))
            if (sites->visited[lane->end.n] != search) {
                sites->visited[lane->end.n] = search;
                sites->queue[tail++] = lane->end;
            }
    }
    return take(sites, chosen);
}

PlanetId site_beside(Sites *sites, PlanetId capital)
{
    return take_near(sites, capital, 1);
}

PlanetId site_for_capital(Sites *sites, PlanetId near)
{
    const Founding *figures = &sites->state->content->founding;
    const int standards[] = {figures->capital_bio, figures->decent_bio, 1};
    PlanetId found = {0};
    while (sites->standards_spent < COUNT_OF(standards) &&
           !(found = take_near(sites, near, standards[sites->standards_spent])).n)
        sites->standards_spent++;
    return found;
}

/* Of a few good worlds in the outer half, the farthest from the nearest of the latest capitals. */
PlanetId site_far_away(Sites *sites, PlanetIds capitals)
{
    const int candidates = 6, capitals_heeded = 8;
    const State *state = sites->state;
    int outer = sites->count / 2, start = dice_index(&sites->dice, outer), seen = 0;
    SystemId chosen = {0};
    Fixed most = -1;
    for (int i = 0; i < outer && seen < candidates; i++) {
        SystemId system = sites->outward[sites->count - 1 - (start + i) % outer].system;
        if (bio_at(sites, system) < state->content->founding.capital_bio)
            continue;
        Fixed least = FIXED_MAX;
        for (int k = MAX(capitals.count - capitals_heeded, 0); k < capitals.count; k++)
            least = MIN(least, system_distance_squared(state, system,
                                                       body_get(state, capitals.items[k])->system));
        seen++;
        chosen = least > most ? system : chosen;
        most = MAX(most, least);
    }
    return chosen.n ? take(sites, chosen)
                    : site_for_capital(sites, capitals.items[capitals.count - 1]);
}

PlanetId site_at_depth(Sites *sites, Fixed depth, PlanetId home)
{
    for (int i = (int)fixed_mul(sites->count, depth); i < sites->count; i++)
        if (bio_at(sites, sites->outward[i].system) >= sites->state->content->founding.capital_bio)
            return take(sites, sites->outward[i].system);
    return site_for_capital(sites, home);
}
