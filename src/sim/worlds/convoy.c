#include "sim/worlds/convoy.h"

#include "base/memory.h"
#include "rules/realm/charter.h"
#include "rules/realm/commerce.h"
#include "rules/worlds/market.h"
#include "rules/worlds/trade.h"
#include "sim/purse.h"
#include "sim/worlds/goods.h"
#include "sim/worlds/treasury.h"

#include <string.h>

static SystemIds way_between(World *world, SystemId from, SystemId to)
{
    ConvoyWays *ways = &world->ways;
    if (!ways->from)
        ways->from = NEW(__typeof__(*ways->from), state_count(&world->state, TABLE_SYSTEM) + 1);
    EACH(way, ways->from[from.n])
        if (SAME(way->end, to))
            return way->stops;
    Stops stops = {0};
    way_plot(&stops, &world->state, from, to);
    ConvoyWay way = {to, ARRAY_KEEP(SystemIds, &ways->arena, &stops)};
    ARRAY_FREE(&stops);
    ARRAY_PUSH(&ways->from[from.n], way);
    return way.stops;
}

Passage planets_passage(World *world, PlanetId from, PlanetId to)
{
    const State *state = &world->state;
    SystemId start = body_get(state, from)->system;
    return way_passage(state, start, way_between(world, start, body_get(state, to)->system),
                       planet_get(state, from)->holder);
}

void convoy_dispatch(World *world, const Sale *sale)
{
    const State *state = &world->state;
    Colony *colony = world_colony(world, sale->seller);
    colony->stock[sale->good] -= sale->amount;
    colony->shipped_out[sale->good] += sale->amount;
    Fixed months = colony->voyage + sale->passage->months + colony_at(state, sale->buyer)->voyage;
    int arrival = state_game(state)->month + (int)CLAMP(fixed_ceiling(months), 1, MONTH_LIMIT);
    Table *convoys = &world->state.tables[TABLE_CONVOY];
    *(Convoy *)table_insert(convoys, sizeof(Convoy), convoys->count, 1) =
        (Convoy){sale->buyer, sale->seller, sale->good, arrival, sale->amount};
}

/* What somebody takes of a sale, as a share of the cargo's price. */
typedef struct Charge {
    Purse to;
    Entry entry;
    Fixed share;
} Charge;

typedef struct Charges {
    Charge items[TOLLGATE_LIMIT + 5];
    int count;
} Charges;

static void charge_toll(Charges *charges, World *world, PlanetId hub)
{
    charges->items[charges->count++] =
        (Charge){planet_purse(world, hub), ENTRY_TOLLS, planet_toll(&world->state, hub, NULL)};
}

static Charge tariff_of(World *world, HouseId taker)
{
    return (Charge){house_purse(world, taker), ENTRY_TARIFFS,
                    content_for(&world->state, taker)->commerce.tariff};
}

/* All that the buyer pays. */
static Charges charges_on(World *world, const Sale *sale)
{
    const State *state = &world->state;
    HouseId seller = planet_get(state, sale->seller)->holder,
            buyer = planet_get(state, sale->buyer)->holder;
    Charges charges = {{{planet_purse(world, sale->seller), ENTRY_IMPORTS, FIXED_ONE}}, 1};
    PlanetId hub = colony_at(state, sale->buyer)->hub;
    if (!SAME(hub, sale->buyer))
        charge_toll(&charges, world, hub);
    EACH(gate, sale->passage->tollgates)
        charge_toll(&charges, world, *gate);
    if (SAME(seller, buyer))
        return charges;
    HouseId taxer = tariff_taker(state, seller, buyer);
    if (taxer.n)
        charges.items[charges.count++] = tariff_of(world, taxer);
    const Charter *monopoly = monopoly_over(state, buyer, sale->good);
    if (monopoly && !SAME(monopoly->holder, buyer))
        charges.items[charges.count++] =
            (Charge){house_purse(world, monopoly->holder), ENTRY_CHARTERS,
                     content_for(state, monopoly->house)->commerce.monopoly_share};
    return charges;
}

Fixed convoy_sell(World *world, Sale sale)
{
    const State *state = &world->state;
    Charges charges = charges_on(world, &sale);
    Fixed shares = 0;
    EACH(charge, charges)
        shares += charge->share;
    Fixed cost = fixed_mul(fixed_mul(sale.amount, sale.price), shares);
    Purse purse = planet_purse(world, sale.buyer);
    planet_beg(world, sale.buyer, cost);
    if (*purse.treasury < cost)
        sale.amount = fixed_muldiv(sale.amount, *purse.treasury, cost);
    if (!sale.amount)
        return 0;
    Fixed worth = fixed_mul(sale.amount, sale.price);
    EACH(charge, charges)
        purse_transfer(purse, charge->to, charge->entry, fixed_mul(worth, charge->share));
    HouseId seller = planet_get(state, sale.seller)->holder,
            buyer = planet_get(state, sale.buyer)->holder;
    HouseId taxer = SAME(seller, buyer) ? (HouseId){0} : tariff_taker(state, buyer, seller);
    if (taxer.n) {
        Charge duty = tariff_of(world, taxer);
        purse_transfer(planet_purse(world, sale.seller), duty.to, duty.entry,
                       fixed_mul(worth, duty.share));
    }
    convoy_dispatch(world, &sale);
    return sale.amount;
}

static int by_destination(const void *left, const void *right)
{
    const Convoy *a = left, *b = right;
    if (a->planet.n != b->planet.n)
        return COMPARE(a->planet.n, b->planet.n);
    if (a->arrival != b->arrival)
        return COMPARE(a->arrival, b->arrival);
    if (a->good != b->good)
        return COMPARE(a->good, b->good);
    return a->origin.n != b->origin.n ? COMPARE(a->origin.n, b->origin.n)
                                      : COMPARE(a->amount, b->amount);
}

void convoys_sort(World *world, int sorted)
{
    Table *table = &world->state.tables[TABLE_CONVOY];
    int fresh = table->count - sorted;
    if (!fresh)
        return;
    Convoy *convoys = table->rows, *added = NEW(Convoy, fresh);
    memcpy(added, convoys + sorted, sizeof(Convoy) * (size_t)fresh);
    array_sort(added, fresh, sizeof(Convoy), by_destination);
    for (int to = table->count; fresh;)
        convoys[--to] = sorted && by_destination(&convoys[sorted - 1], &added[fresh - 1]) > 0
                            ? convoys[--sorted]
                            : added[--fresh];
    free(added);
}

static void unload(World *world, const Convoy *convoy)
{
    Colony *colony = world_colony(world, convoy->planet);
    colony->stock[convoy->good] += convoy->amount;
    colony->shipped_in[convoy->good] += convoy->amount;
}

static bool is_under_way(const void *convoy, const void *month)
{
    return ((const Convoy *)convoy)->arrival > *(const int32_t *)month;
}

void convoys_land(World *world)
{
    const int32_t *month = &state_game(&world->state)->month;
    EACH(convoy, convoy_all(&world->state))
        if (!is_under_way(convoy, month))
            unload(world, convoy);
    world_filter(world, TABLE_CONVOY, is_under_way, month);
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
        price += fixed_mul(lost.amount, planet_price(&world->state, id, lost.good));
    }
    return price;
}
