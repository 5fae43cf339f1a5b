#include "rules/worlds/market.h"

const Market *hub_market(const State *state, PlanetId hub)
{
    return market_between(state, hub.n, hub.n).items;
}

Fixed planet_price(const State *state, PlanetId planet, Good good)
{
    const Market *market = hub_market(state, colony_at(state, planet)->hub);
    return market ? market->price[good] : content_at(state, planet)->economy.prices[good];
}

/* From 1 + swing where there is none of what is wanted, through 1, toward 1 - swing in a glut. */
static Fixed scarcity(Fixed had, Fixed wanted, Fixed swing)
{
    return FIXED_ONE + fixed_muldiv(swing, wanted - had, wanted + had);
}

Fixed market_price_target(const State *state, const Market *market, Good good, Breakdown *why)
{
    const Content *content = content_at(state, market->hub);
    const Commerce *figures = &content->commerce;
    Fixed made = market->made[good], needed = market->needed[good];
    Tally price = tally_begin(why, TERM_BASE, content->economy.prices[good]);
    tally_apply(&price, (Term){TERM_SUPPLY, .detail = fixed_div(made, needed), OPERATION_SCALE,
                               scarcity(made, needed, figures->supply_swing)});
    tally_apply(&price, (Term){TERM_STORES, .detail = market->cover[good], OPERATION_SCALE,
                               scarcity(market->cover[good], FIXED_ONE, figures->stores_swing)});
    tally_apply(&price, (Term){TERM_DEARTH, .detail = market->lack[good], OPERATION_SCALE,
                               FIXED_ONE + fixed_mul(market->lack[good], figures->dearth_price)});
    tally_add(&price, TERM_BIDS,
              fixed_mul(MAX(market->bid[good] - price.value, 0), figures->bidding));
    return tally_end(&price, 0, AMOUNT_LIMIT);
}

Surplus worlds_surplus(const State *state, PlanetIds worlds)
{
    Surplus surplus = {0};
    EACH(id, worlds) {
        const Colony *colony = colony_at(state, *id);
        EACH_CHOICE(Good, good)
            surplus.of[good] += colony->made[good] - colony->needed[good];
    }
    return surplus;
}

Supply house_supply(const State *state, HouseId house, Good good)
{
    Supply supply = {0};
    Fixed least = FIXED_MAX;
    EACH(id, house_domain(state, house)) {
        const Colony *colony = colony_at(state, *id);
        supply.stock += colony->stock[good];
        supply.made += colony->made[good];
        supply.needed += colony->needed[good];
        supply.drawn += colony->drawn[good];
        supply.spoiled += colony->spoiled[good];
        supply.traded += colony->shipped_in[good] - colony->shipped_out[good];
        supply.short_worlds += colony->shortage[good] > 0;
        Fixed in_hand =
            fixed_div(colony->stock[good], colony->needed[good]) - colony->shortage[good];
        if (colony->needed[good] && in_hand < least) {
            supply.worst = *id;
            least = in_hand;
        }
    }
    supply.months = fixed_div(supply.stock, supply.needed + supply.drawn);
    return supply;
}
