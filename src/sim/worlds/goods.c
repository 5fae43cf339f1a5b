#include "sim/worlds/goods.h"

#include "rules/worlds/industry.h"
#include "rules/worlds/trade.h"

void planet_produce(World *world, PlanetId id)
{
    Colony *colony = world_colony(world, id);
    planet_output(&world->state, id, colony->made);
    colony->reserve = planet_reserve(&world->state, id, NULL);
    EACH_CHOICE(Good, good) {
        colony->stock[good] += colony->made[good];
        colony->needed[good] = planet_need(&world->state, id, good, NULL);
    }
}

void planet_consume(World *world, PlanetId id)
{
    const State *state = &world->state;
    const Economy *economy = &content_at(state, id)->economy;
    Colony *colony = world_colony(world, id);
    Fixed months = planet_store_months(state, id);
    EACH_CHOICE(Good, good) {
        Fixed need = colony->needed[good];
        colony->used[good] = MIN(colony->stock[good], need);
        colony->shortage[good] = fixed_div(need - colony->used[good], need);
        colony->spoiled[good] = goods_spoiled(economy, colony->stock[good] - colony->used[good],
                                              need, colony->made[good], months);
        colony->stock[good] -= colony->used[good] + colony->spoiled[good];
    }
}

void colony_windfall(Colony *colony, Good good, Fixed amount)
{
    amount = CLAMP(amount, -colony->stock[good], AMOUNT_LIMIT);
    colony->stock[good] += amount;
    colony->windfall[good] += amount;
}

void house_draw(World *world, HouseId house, const Bill *bill)
{
    PlanetIds holdings = house_holdings(&world->state, house);
    EACH_CHOICE(Good, good) {
        if (!bill->of[good])
            continue;
        Fixed spare = house_spare(&world->state, house, good), left = MIN(bill->of[good], spare);
        for (int i = 0; left && i < holdings.count; i++) {
            Colony *colony = world_colony(world, holdings.items[i]);
            Fixed own = colony_spare(colony, good), drawn = fixed_muldiv(left, own, spare);
            colony->stock[good] -= drawn;
            colony->drawn[good] += drawn;
            left -= drawn;
            spare -= own;
        }
    }
}
