#include "sim/claims.h"

#include "base/memory.h"
#include "rules/worlds/distance.h"
#include "sim/event.h"

typedef struct Site {
    SystemId system;
    Fixed remoteness;
} Site;

struct Claims {
    const State *state;
    int count;
    Site *outward;  /* every system, nearest to home first */
    PlanetId *best; /* by system; none once it is claimed */
    bool *claimed;  /* by system */
    int *visited;   /* by system: the latest search that reached it */
    SystemId *queue;
    int searches;
    Dice dice;
};

static int by_remoteness(const void *left, const void *right)
{
    const Site *a = left, *b = right;
    return a->remoteness != b->remoteness ? COMPARE(a->remoteness, b->remoteness)
                                          : COMPARE(a->system.n, b->system.n);
}

static int bio_at(const Claims *claims, SystemId system)
{
    PlanetId planet = claims->best[system.n];
    return planet.n ? planet_get(claims->state, planet)->bio : 0;
}

static PlanetId claim(Claims *claims, SystemId system)
{
    PlanetId planet = claims->best[system.n];
    claims->best[system.n] = (PlanetId){0};
    claims->claimed[system.n] = true;
    return planet;
}

Claims *claims_new(const World *world, PlanetId home)
{
    const State *state = &world->state;
    int count = state_count(state, TABLE_SYSTEM);
    SystemId origin = body_get(state, home)->system;
    Claims *claims = NEW(Claims, 1);
    *claims = (Claims){state,
                       count,
                       NEW(Site, count),
                       NEW(PlanetId, count + 1),
                       NEW(bool, count + 1),
                       NEW(int, count + 1),
                       NEW(SystemId, count),
                       .dice = world_dice(world, "rival capitals", 0)};
    EACH_ID(SystemId, system, state_ids(state, TABLE_SYSTEM)) {
        claims->outward[system.n - 1] =
            (Site){system, system_distance_squared(state, origin, system)};
        EACH_ID(PlanetId, planet, system_planets(state, system))
            if (planet_get(state, planet)->bio > bio_at(claims, system))
                claims->best[system.n] = planet;
    }
    array_sort(claims->outward, count, sizeof(Site), by_remoteness);
    claim(claims, origin);
    return claims;
}

void claims_free(Claims *claims)
{
    free(claims->outward);
    free(claims->best);
    free(claims->claimed);
    free(claims->visited);
    free(claims->queue);
    free(claims);
}

PlanetId claim_near_home(Claims *claims)
{
    const Founding *figures = &claims->state->content->founding;
    const int standards[] = {figures->capital_bio, figures->decent_bio, 1};
    for (int standard = 0; standard < COUNT_OF(standards); standard++)
        for (int i = 0; i < claims->count; i++)
            if (bio_at(claims, claims->outward[i].system) >= standards[standard])
                return claim(claims, claims->outward[i].system);
    return (PlanetId){0};
}

static bool has_claimed_neighbour(const Claims *claims, SystemId system)
{
    EACH(lane, system_lanes(claims->state, system))
        EACH(onward, system_lanes(claims->state, lane->end))
            if (claims->claimed[lane->end.n] || claims->claimed[onward->end.n])
                return true;
    return false;
}

PlanetId claim_far_from_home(Claims *claims)
{
    int outer = claims->count / 2, start = dice_index(&claims->dice, outer);
    for (int i = 0; i < outer; i++) {
        SystemId system = claims->outward[claims->count - 1 - (start + i) % outer].system;
        if (bio_at(claims, system) >= claims->state->content->founding.capital_bio &&
            !has_claimed_neighbour(claims, system))
            return claim(claims, system);
    }
    return claim_near_home(claims);
}

/* Looks at the first few free systems that lanes lead to, and weighs nearness against quality. */
PlanetId claim_beside(Claims *claims, PlanetId capital)
{
    const Founding *figures = &claims->state->content->founding;
    SystemId origin = body_get(claims->state, capital)->system, chosen = {0};
    int search = ++claims->searches, head = 0, tail = 0, choices = 0;
    Fixed least_cost = FIXED_MAX;
    claims->queue[tail++] = origin;
    claims->visited[origin.n] = search;
    while (head < tail && choices < figures->holding_choices) {
        SystemId system = claims->queue[head++];
        if (bio_at(claims, system)) {
            Fixed cost = system_distance_squared(claims->state, origin, system) /
                         (figures->decent_bio + bio_at(claims, system));
            choices++;
            chosen = cost < least_cost ? system : chosen;
            least_cost = MIN(cost, least_cost);
        }
        EACH(lane, system_lanes(claims->state, system))
            if (claims->visited[lane->end.n] != search) {
                claims->visited[lane->end.n] = search;
                claims->queue[tail++] = lane->end;
            }
    }
    return claim(claims, chosen);
}
