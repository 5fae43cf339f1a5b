#include "sim/worlds/economy.h"

#include "rules/worlds/economy.h"

void planet_produce(World *world, PlanetId id)
{
    Planet *planet = planet_edit(world, id);
    planet_output(&world->state, id, planet->made);
    EACH_CHOICE(Good, good)
        planet->stock[good] += planet->made[good];
}

/* What each world of a realm can spare of one good, and what it asks for. */
typedef struct Market {
    Fixed *offers, *wants;
    Fixed offered, wanted;
} Market;

static void gather(const State *state, PlanetId id, int at, Market markets[Good_COUNT])
{
    Fixed months = FIXED_ONE + content_at(state, id)->economy.reserve_months;
    Fixed convoys = planet_convoys(state, id, NULL);
    EACH_CHOICE(Good, good) {
        Market *market = &markets[good];
        Fixed need = planet_need(state, id, good);
        Fixed spare = planet_get(state, id)->stock[good] - fixed_mul(need, months);
        market->offered += market->offers[at] = MAX(spare, 0);
        market->wanted += market->wants[at] = fixed_clamp(-spare, 0, fixed_mul(need, convoys));
    }
}

static void ship_within(World *world, PlanetIds realm, Arena *scratch)
{
    Market markets[Good_COUNT];
    EACH_CHOICE(Good, good)
        markets[good] = (Market){ARENA_NEW(scratch, Fixed, realm.count),
                                 ARENA_NEW(scratch, Fixed, realm.count)};
    for (int i = 0; i < realm.count; i++)
        gather(&world->state, realm.items[i], i, markets);

    EACH_CHOICE(Good, good) {
        Market *market = &markets[good];
        Fixed shipped = MIN(market->offered, market->wanted);
        fixed_split(shipped, market->offers, realm.count, market->offers);
        fixed_split(shipped, market->wants, realm.count, market->wants);
        for (int i = 0; i < realm.count; i++) {
            Planet *planet = planet_edit(world, realm.items[i]);
            planet->shipped_in[good] = market->wants[i] - market->offers[i];
            planet->stock[good] += planet->shipped_in[good];
        }
    }
}

void convoys_sail(World *world)
{
    Arena scratch = {0};
    EACH(sovereign, state_sovereigns(&world->state)) {
        ship_within(world, house_domain(&world->state, *sovereign), &scratch);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
}

void planet_consume(World *world, PlanetId id)
{
    const State *state = &world->state;
    Planet *planet = planet_edit(world, id);
    EACH_CHOICE(Good, good) {
        Fixed need = planet_need(state, id, good);
        Fixed store = fixed_mul(need, content_at(state, id)->economy.store_months);
        planet->used[good] = MIN(planet->stock[good], need);
        planet->shortage[good] = fixed_div(need - planet->used[good], need);
        planet->spoiled[good] = MAX(planet->stock[good] - planet->used[good] - store, 0);
        planet->stock[good] -= planet->used[good] + planet->spoiled[good];
    }
    Fixed wage = fixed_div(planet_earnings(state, id), millions(planet->population));
    planet->wage = fixed_min(wage, AMOUNT_LIMIT);
    planet->revenue = planet_revenue(state, id, NULL);
}
