#include "sim/worlds/trade.h"

#include "base/memory.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/trade.h"
#include "sim/event.h"
#include "sim/parallel.h"
#include "sim/purse.h"
#include "sim/worlds/goods.h"
#include "sim/worlds/treasury.h"

/* What one world has to spare of each good, and what it asks for. */
typedef struct Trader {
    PlanetId planet, hub;
    Fixed offers[Good_COUNT], wants[Good_COUNT];
} Trader;

typedef struct Traders {
    Trader *items;
    int count;
} Traders;

/* A trader's part in the sale of one good. */
typedef struct Lot {
    Trader *trader;
    Fixed amount;
} Lot;

typedef struct Market {
    World *world;
    ARRAY(Lot) sellers;
    ARRAY(Fixed) rations; /* by trader */
} Market;

static void unload(World *world, const Convoy *convoy)
{
    Colony *colony = world_colony(world, convoy->planet);
    colony->stock[convoy->good] += convoy->amount;
    colony->shipped_in[convoy->good] += convoy->amount;
}

void planet_land_convoys(World *world, PlanetId id)
{
    EACH(convoy, planet_convoys_due(&world->state, id))
        unload(world, convoy);
    Table *convoys = &world->state.tables[TABLE_CONVOY];
    table_remove(convoys, sizeof(Convoy), table_between(convoys, sizeof(Convoy), id.n, id.n));
}

/* The books show it as landed, and then lost. */
Fixed planet_lose_convoys(World *world, PlanetId id, Fixed share)
{
    Fixed price = 0;
    EACH(convoy, planet_convoys_due(&world->state, id)) {
        Convoy lost = *convoy;
        lost.amount = fixed_mul(convoy->amount, share);
        convoy_edit(world, convoy)->amount -= lost.amount;
        unload(world, &lost);
        colony_windfall(world_colony(world, id), lost.good, -lost.amount);
        price += fixed_mul(lost.amount, content_at(&world->state, id)->economy.prices[lost.good]);
    }
    return price;
}

static bool is_under_way(const void *convoy, const void *month)
{
    return ((const Convoy *)convoy)->arrival > *(const int32_t *)month;
}

/* A viceroy orders enough to have the reserve left when the cargo lands. */
static Trader trader_of(const State *state, PlanetId id)
{
    const Colony *colony = colony_at(state, id);
    Trader trader = {id, colony->hub};
    Fixed months = FIXED_ONE + planet_reserve(state, id, NULL),
          convoys = planet_convoys(state, id, NULL);
    Fixed service = planet_hub_service(state, id), inbound[Good_COUNT] = {0};
    Fixed least_load = content_at(state, id)->economy.least_load;
    int voyage = 1 + convoy_months(state, colony->hub, id);
    EACH(convoy, planet_convoys_due(state, id))
        inbound[convoy->good] += convoy->amount;
    EACH_CHOICE(Good, good) {
        Fixed need = planet_need(state, id, good, NULL);
        Fixed spare = colony->stock[good] - fixed_mul(need, months) -
                      MAX(need - colony->made[good], 0) * voyage;
        Fixed want = MIN(-spare - inbound[good], fixed_mul(need, convoys));
        trader.offers[good] = fixed_mul(MAX(spare, 0), service);
        trader.wants[good] = want > fixed_mul(need, least_load) ? want : 0;
    }
    return trader;
}

/* The table is sorted again once every convoy has sailed. */
static void dispatch(World *world, PlanetId origin, PlanetId destination, Good good, Fixed amount)
{
    const State *state = &world->state;
    Colony *colony = world_colony(world, origin);
    colony->stock[good] -= amount;
    colony->shipped_out[good] += amount;
    int arrival = state_game(state)->month + convoy_months(state, origin, destination);
    Table *convoys = &world->state.tables[TABLE_CONVOY];
    *(Convoy *)table_insert(convoys, sizeof(Convoy), convoys->count, 1) =
        (Convoy){destination, origin, good, arrival, amount};
}

/* The buyer pays the seller, and a toll to its hub. It takes no more than it can pay for. */
static void sell(World *world, Trader *seller, Trader *buyer, Good good, Fixed amount)
{
    const State *state = &world->state;
    Fixed price = content_at(state, seller->planet)->economy.prices[good];
    Fixed toll = SAME(buyer->hub, buyer->planet)
                     ? 0
                     : fixed_mul(price, planet_toll(state, buyer->hub, NULL));
    Fixed cost = fixed_mul(amount, price + toll);
    Purse purse = planet_purse(world, buyer->planet);
    planet_beg(world, buyer->planet, cost);
    if (*purse.treasury < cost)
        amount = fixed_muldiv(amount, *purse.treasury, cost);
    if (!amount)
        return;
    purse_transfer(purse, planet_purse(world, seller->planet), ENTRY_IMPORTS,
                   fixed_mul(amount, price));
    purse_transfer(purse, planet_purse(world, buyer->hub), ENTRY_TOLLS, fixed_mul(amount, toll));
    seller->offers[good] -= amount;
    buyer->wants[good] -= amount;
    dispatch(world, seller->planet, buyer->planet, good, amount);
}

static int by_largest_lot(const void *left, const void *right)
{
    const Lot *a = left, *b = right;
    return a->amount != b->amount ? COMPARE(b->amount, a->amount)
                                  : COMPARE(a->trader->planet.n, b->trader->planet.n);
}

/* In a dearth every buyer gets the same share of what it asked. The largest offers go first, which
 * takes the fewest convoys. */
static void trade_in(Market *market, Traders traders, Good good)
{
    Fixed offered = 0, wanted = 0;
    market->sellers.count = market->rations.count = 0;
    EACH(trader, traders) {
        offered += trader->offers[good];
        wanted += trader->wants[good];
        ARRAY_PUSH(&market->rations, trader->wants[good]);
        if (trader->offers[good])
            ARRAY_PUSH(&market->sellers, (Lot){trader, trader->offers[good]});
    }
    if (!offered || !wanted)
        return;
    if (offered < wanted)
        fixed_split(offered, market->rations.items, traders.count, market->rations.items);
    ARRAY_SORT(&market->sellers, by_largest_lot);

    Lot *lot = market->sellers.items;
    for (int i = 0; i < traders.count; i++)
        for (Fixed ration = market->rations.items[i]; ration > 0; lot += !lot->amount) {
            Fixed amount = MIN(ration, lot->amount);
            sell(market->world, lot->trader, &traders.items[i], good, amount);
            ration -= amount;
            lot->amount -= amount;
        }
}

static void trade_among(Market *market, Traders traders)
{
    EACH_CHOICE(Good, good)
        trade_in(market, traders, good);
}

/* The first that it lacks and could not buy; or else rare materials, which are too well guarded. */
static Good good_to_steal(const State *state, const Trader *thief)
{
    EACH_CHOICE(Good, good)
        if (good != GOOD_RARE && thief->wants[good] &&
            colony_at(state, thief->planet)->shortage[good])
            return good;
    return GOOD_RARE;
}

/* A viceroy whose world has gone short, and who could not buy, may rob the hub's warehouses. */
static void try_theft(World *world, const Trader *thief)
{
    const State *state = &world->state;
    const Planet *planet = planet_get(state, thief->planet);
    Good good = good_to_steal(state, thief);
    Fixed most = fixed_mul_trunc(colony_at(state, thief->hub)->stock[good],
                                 content_at(state, thief->planet)->economy.theft);
    Fixed amount = MIN(thief->wants[good], most);
    if (good == GOOD_RARE || !amount || SAME(thief->hub, thief->planet))
        return;
    Dice dice = world_dice(world, "theft of a cargo", thief->planet.n);
    if (!dice_chance(&dice, planet_theft(state, thief->planet, NULL)))
        return;
    dispatch(world, thief->hub, thief->planet, good, amount);
    world_colony(world, thief->hub)->blow = event_tell(
        world,
        (Event){OF_KIND(convoy_seized, .good = good, .amount = amount), .audience = AUDIENCE_LIEGES,
                .cause = colony_at(state, thief->planet)->embargo, .house = planet->holder,
                .other = planet_get(state, thief->hub)->holder, .planet = thief->planet,
                .character = planet->viceroy});
}

static int by_hub(const void *left, const void *right)
{
    const Trader *a = left, *b = right;
    return a->hub.n != b->hub.n ? COMPARE(a->hub.n, b->hub.n) : COMPARE(a->planet.n, b->planet.n);
}

static void trade_within_realm(Market *market, Traders realm)
{
    ARRAY_SORT(&realm, by_hub);
    for (int start = 0, end = 0; start < realm.count; start = end) {
        while (end < realm.count && SAME(realm.items[end].hub, realm.items[start].hub))
            end++;
        trade_among(market, (Traders){realm.items + start, end - start});
    }
    trade_among(market, realm);
    EACH(trader, realm)
        try_theft(market->world, trader);
}

static int by_destination(const void *left, const void *right)
{
    const Convoy *a = left, *b = right;
    const int64_t keys[][2] = {{a->planet.n, b->planet.n},
                               {a->arrival, b->arrival},
                               {a->good, b->good},
                               {a->origin.n, b->origin.n}};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return COMPARE(keys[i][0], keys[i][1]);
    return COMPARE(a->amount, b->amount);
}

void convoys_sail(World *world)
{
    const State *state = &world->state;
    const int32_t *month = &state_game(state)->month;
    EACH(convoy, convoy_all(state))
        if (!is_under_way(convoy, month))
            unload(world, convoy);
    world_filter(world, TABLE_CONVOY, is_under_way, month);

    PlanetIds settled = state_settled(state);
    Trader *traders = NEW(Trader, settled.count + 1);
    EACH_AT_ONCE(i, settled.count, world)
        traders[i] = trader_of(state, settled.items[i]);
    Market market = {world};
    EACH(sovereign, state_sovereigns(state)) {
        PlanetIds realm = house_domain(state, *sovereign);
        trade_within_realm(&market,
                           (Traders){traders + (realm.items - settled.items), realm.count});
    }
    Table *convoys = &world->state.tables[TABLE_CONVOY];
    array_sort(convoys->rows, convoys->count, sizeof(Convoy), by_destination);
    ARRAY_FREE(&market.sellers);
    ARRAY_FREE(&market.rations);
    free(traders);
}
