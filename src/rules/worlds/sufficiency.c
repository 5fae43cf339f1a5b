#include "rules/worlds/sufficiency.h"

#include "rules/worlds/distance.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/ranking.h"

static Fixed inbound_from_outside(const State *state, HouseId house, Good good)
{
    Fixed amount = 0;
    EACH(id, house_domain(state, house))
        EACH(convoy, planet_convoys_due(state, *id))
            if (convoy->good == good &&
                !house_commands(state, house, planet_get(state, convoy->origin)->holder))
                amount += convoy->amount;
    return amount;
}

Sufficiency house_sufficiency(const State *state, HouseId house, Good good)
{
    Supply supply = house_supply(state, house, good);
    Sufficiency it = {good, PLENTY_STEADY, supply, supply.made - supply.needed - supply.drawn,
                      inbound_from_outside(state, house, good)};
    if (it.balance < 0) {
        it.months = fixed_div(supply.stock, -it.balance);
        it.plenty = it.inbound ? PLENTY_BOUGHT : PLENTY_FALLING;
    }
    if (supply.short_worlds)
        it.plenty = PLENTY_SHORT;
    return it;
}

bool planet_is_in_trading_range(const State *state, HouseId house, PlanetId planet)
{
    PlanetId capital = house_get(state, house)->capital;
    return house_commands(state, house, planet_get(state, planet)->holder) ||
           (capital.n && planet_distance(state, capital, planet) <= state->content->commerce.range);
}

static Fixed spare_of(const State *state, PlanetId id, Good good)
{
    if (!planet_get(state, id)->holder.n)
        return 0;
    return MAX(colony_at(state, id)->made[good] - colony_at(state, id)->needed[good], 0);
}

Producers good_producers(Arena *arena, const State *state, HouseId house, Good good)
{
    Placings placings = {0};
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET)) {
        Fixed spare = spare_of(state, id, good);
        bool is_empty = !planet_get(state, id)->holder.n;
        if (planet_has_lode(state, id, good) ||
            (spare && planet_is_in_trading_range(state, house, id)))
            ARRAY_PUSH(&placings,
                       (Placing){id, is_empty ? -body_get(state, id)->richness[good] : -spare,
                                 .tier = is_empty});
    }
    Producer *producers = ARENA_NEW(arena, Producer, placings.count);
    int count = 0;
    EACH(id, placings_finish(arena, &placings))
        producers[count++] =
            (Producer){*id, spare_of(state, *id, good), planet_has_lode(state, *id, good)};
    return (Producers){producers, count};
}

const Producer *foremost_outsider(const State *state, HouseId house, Producers producers)
{
    EACH(producer, producers)
        if (producer->spare &&
            !house_commands(state, house, planet_get(state, producer->planet)->holder))
            return producer;
    return NULL;
}

static bool ships_through(const State *state, HouseId house, PlanetId hub)
{
    EACH(id, house_domain(state, house))
        if (SAME(colony_at(state, *id)->hub, hub))
            return true;
    return false;
}

MarketList house_markets(Arena *arena, const State *state, HouseId house)
{
    PlanetId capital = house_get(state, house)->capital;
    Placings placings = {0};
    int used = 0;
    EACH(market, market_all(state)) {
        bool is_used = ships_through(state, house, market->hub);
        used += is_used;
        if (is_used || (planet_get(state, market->hub)->holder.n &&
                        planet_is_in_trading_range(state, house, market->hub)))
            ARRAY_PUSH(&placings,
                       (Placing){market->hub,
                                 capital.n ? planet_distance(state, capital, market->hub) : 0,
                                 .tier = !is_used});
    }
    return (MarketList){placings_finish(arena, &placings), used};
}
