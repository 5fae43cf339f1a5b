#include "sim/worlds/market.h"

#include "base/memory.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/market.h"

#include <string.h>

static bool is_at_hub(const void *row, const void *state)
{
    PlanetId hub = ((const Market *)row)->hub;
    return planet_get(state, hub)->holder.n && SAME(colony_at(state, hub)->hub, hub);
}

/* Of one market's worlds. */
typedef struct Sums {
    Fixed made[Good_COUNT], needed[Good_COUNT], stock[Good_COUNT], kept[Good_COUNT],
        unmet[Good_COUNT];
    bool lives;
} Sums;

static void add_world(Sums *sums, const Colony *colony)
{
    sums->lives = true;
    EACH_CHOICE(Good, good) {
        sums->made[good] += colony->made[good];
        sums->needed[good] += colony->needed[good];
        sums->stock[good] += colony->stock[good];
        sums->kept[good] += fixed_mul(colony->needed[good], colony->reserve);
        sums->unmet[good] += colony_unmet(colony, good);
    }
}

static void review(const State *state, Market *market, const Sums *sums)
{
    Fixed pace = content_at(state, market->hub)->commerce.price_pace;
    EACH_CHOICE(Good, good) {
        market->made[good] = sums->made[good];
        market->needed[good] = sums->needed[good];
        market->cover[good] = MIN(fixed_div(sums->stock[good], sums->kept[good]), FIXED(100));
        market->lack[good] = fixed_div(sums->unmet[good], sums->needed[good]);
        market->price[good] =
            fixed_toward(market->price[good], market_price_target(state, market, good, NULL),
                         market->price[good] ? pace : FIXED_ONE);
    }
}

void markets_review(World *world)
{
    const State *state = &world->state;
    world_filter(world, TABLE_MARKET, is_at_hub, state);
    PlanetIds living = world_living(world);
    EACH(id, living)
        if (!hub_market(state, colony_at(state, *id)->hub))
            market_add(world, (Market){colony_at(state, *id)->hub});
    MarketSpan markets = market_all(state);
    Sums *sums = NEW(Sums, markets.count + 1);
    EACH(id, living)
        add_world(&sums[hub_market(state, colony_at(state, *id)->hub) - markets.items],
                  colony_at(state, *id));
    /* A forecast cannot price a hub that also serves worlds which stand still. */
    if (world->imaginer.n)
        EACH(id, state_settled(state)) {
            const Market *market = hub_market(state, colony_at(state, *id)->hub);
            if (market && planet_stands_still(world, *id))
                sums[market - markets.items].lives = false;
        }
    for (int i = 0; i < markets.count; i++)
        if (sums[i].lives)
            review(state, market_edit(world, &markets.items[i]), &sums[i]);
    free(sums);
}
