#include "sim/worlds/migration.h"

#include "base/memory.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/people.h"
#include "sim/parallel.h"

typedef struct Haven {
    PlanetId planet;
    Fixed appeal;
    int64_t intake; /* still left this month */
} Haven;

typedef struct Move {
    Haven *haven;
    Fixed gain;
} Move;

static int by_appeal(const void *left, const void *right)
{
    const Haven *a = left, *b = right;
    if (!a->intake != !b->intake)
        return a->intake ? -1 : 1;
    return a->appeal != b->appeal ? COMPARE(b->appeal, a->appeal)
                                  : COMPARE(a->planet.n, b->planet.n);
}

static Move better_move(const State *state, const Haven *home, Move best, Haven *haven)
{
    const People *people = &content_at(state, home->planet)->people;
    Fixed gain = haven->appeal - home->appeal - people->inertia;
    if (!haven->intake || gain <= best.gain)
        return best;
    gain -=
        fixed_muldiv(people->distance_deters, planet_distance(state, home->planet, haven->planet),
                     people->remote_beyond);
    return gain > best.gain ? (Move){haven, gain} : best;
}

static void emigrate(World *world, PlanetId from, Move move)
{
    const State *state = &world->state;
    int64_t population = planet_get(state, from)->population;
    int64_t willing =
        fixed_mul(population, fixed_mul(move.gain, planet_emigration(state, from, NULL)));
    int64_t moving = MIN(MIN(willing, move.haven->intake), population - 1);
    move.haven->intake -= moving;
    world_colony(world, from)->departed += moving;
    world_colony(world, move.haven->planet)->arrived += moving;
}

/* People hear of a few of their realm's best worlds, and of the best in their province. The worst
 * off choose first. `best_of_province` is by the colony of each capital. */
static void migrate_within(World *world, PlanetIds realm, Haven *havens, Haven **best_of_province)
{
    const State *state = &world->state;
    array_sort(havens, realm.count, sizeof(Haven), by_appeal);
    for (int i = realm.count - 1; i >= 0; i--)
        best_of_province[planet_get(state, colony_at(state, havens[i].planet)->province)
                             ->colony.n] = &havens[i];

    for (int i = realm.count - 1; i >= 0; i--) {
        const Haven *home = &havens[i];
        ColonyId capital = planet_get(state, colony_at(state, home->planet)->province)->colony;
        Move move = better_move(state, home, (Move){0}, best_of_province[capital.n]);
        int heard_of = MIN(realm.count, content_at(state, home->planet)->people.famous_worlds);
        for (int famous = 0; famous < heard_of; famous++)
            move = better_move(state, home, move, &havens[famous]);
        if (move.haven)
            emigrate(world, home->planet, move);
    }
}

void people_migrate(World *world)
{
    const State *state = &world->state;
    PlanetIds living = world_living(world);
    Haven *havens = NEW(Haven, living.count + 1);
    EACH_AT_ONCE(i, living.count, world)
        havens[i] = (Haven){living.items[i], planet_desirability(state, living.items[i], NULL),
                            planet_intake(state, living.items[i])};
    Haven **best_of_province = NEW(Haven *, state_count(state, TABLE_COLONY) + 1);
    if (world->imaginer.n)
        migrate_within(world, living, havens, best_of_province);
    else
        EACH(sovereign, state_sovereigns(state)) {
            PlanetIds realm = house_domain(state, *sovereign);
            migrate_within(world, realm, havens + (realm.items - living.items), best_of_province);
        }
    free(best_of_province);
    free(havens);
}
