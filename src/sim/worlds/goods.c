#include "sim/worlds/goods.h"

#include "rules/worlds/industry.h"

void planet_produce(World *world, PlanetId id)
{
    Colony *colony = world_colony(world, id);
    planet_output(&world->state, id, colony->made);
    EACH_CHOICE(Good, good)
        colony->stock[good] += colony->made[good];
}

void planet_consume(World *world, PlanetId id)
{
    const State *state = &world->state;
    const Economy *economy = &content_at(state, id)->economy;
    Colony *colony = world_colony(world, id);
    EACH_CHOICE(Good, good) {
        /* A world that makes more than it needs has warehouses for that too. */
        Fixed need = planet_need(state, id, good, NULL);
        Fixed store = fixed_mul(MAX(need, colony->made[good] / economy->store_divisor),
                                economy->store_months);
        colony->used[good] = MIN(colony->stock[good], need);
        colony->shortage[good] = fixed_div(need - colony->used[good], need);
        colony->spoiled[good] = MAX(colony->stock[good] - colony->used[good] - store, 0);
        colony->stock[good] -= colony->used[good] + colony->spoiled[good];
    }
}

void colony_windfall(Colony *colony, Good good, Fixed amount)
{
    amount = CLAMP(amount, -colony->stock[good], AMOUNT_LIMIT);
    colony->stock[good] += amount;
    colony->windfall[good] += amount;
}
