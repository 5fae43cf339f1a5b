#include "sim/worlds/trade.h"

#include "base/memory.h"
#include "rules/realm/commerce.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/market.h"
#include "rules/worlds/trade.h"
#include "sim/event.h"
#include "sim/parallel.h"
#include "sim/worlds/convoy.h"

/* What one world has to spare of each good, and what it asks for. */
typedef struct Trader {
    PlanetId planet, hub;
    HouseId holder;
    Fixed x; /* of its hub, on the map */
    Fixed offers[Good_COUNT], wants[Good_COUNT];
    /* What it would give up to a world in want or, if negative, what it needs at once. */
    Fixed relief[Good_COUNT];
} Trader;

typedef struct Port Port;

/* A hub from which another may buy. The way there is looked at only when something is to go by it.
 */
typedef struct Source {
    Port *port;
    Fixed remoteness;
    bool is_foreign, is_plotted;
    Passage passage;
} Source;

enum { SOURCE_LIMIT = 12 };

/* A hub and its worlds, with the sums of their offers and wants. */
struct Port {
    PlanetId hub;
    HouseId holder;
    struct {
        Trader *items;
        int count;
    } traders;
    Fixed price[Good_COUNT], offers[Good_COUNT], wants[Good_COUNT], bid[Good_COUNT];
    struct {
        Source items[SOURCE_LIMIT];
        int count;
    } sources; /* the nearest first */
};

typedef ARRAY(Port) Ports;

static const Passage within_hub = {.choke.share = FIXED_ONE};

static void look_along_way(World *world, PlanetId id)
{
    Colony *colony = world_colony(world, id);
    Passage passage = SAME(colony->hub, id) ? within_hub : planets_passage(world, id, colony->hub);
    colony->voyage = MIN(passage.months, AMOUNT_LIMIT);
    colony->passage = passage.choke.share;
    colony->choke = passage.choke.system;
}

static Trader trader_at(const State *state, PlanetId id)
{
    PlanetId hub = colony_at(state, id)->hub;
    return (Trader){id, hub, planet_get(state, id)->holder,
                    system_get(state, body_get(state, hub)->system)->x};
}

/* A viceroy orders enough to have the reserve left when the cargo lands. */
static Trader trader_of(const State *state, PlanetId id)
{
    const Colony *colony = colony_at(state, id);
    const Economy *economy = &content_at(state, id)->economy;
    Trader trader = trader_at(state, id);
    Fixed convoys = planet_convoys(state, id, NULL), inbound[Good_COUNT] = {0};
    Fixed sailing = MIN(fixed_div(convoys, economy->convoys), FIXED_ONE);
    int64_t voyage = 2 + fixed_ceiling(colony->voyage);
    EACH(convoy, planet_convoys_due(state, id))
        inbound[convoy->good] += convoy->amount;
    EACH_CHOICE(Good, good) {
        Fixed need = colony->needed[good];
        Fixed spare = colony->stock[good] - fixed_mul(need, FIXED_ONE + colony->reserve) -
                      MAX(need - colony->made[good], 0) * voyage;
        Fixed lacking = -spare - inbound[good], least = fixed_mul(need, economy->least_load);
        trader.offers[good] = spare > least / 2 ? fixed_mul(spare, sailing) : 0;
        trader.wants[good] = lacking > least ? MIN(lacking, fixed_mul(need, convoys)) : 0;
        /* What it was ordered to lay in beyond the usual reserve is shared with nobody. */
        Fixed shared =
                  spare + fixed_mul(need, MAX(economy->reserve_months - economy->relief_months, 0)),
              urgent = lacking - fixed_mul(need, MAX(colony->reserve - economy->relief_months, 0));
        trader.relief[good] = urgent > 0
                                  ? -MIN(urgent, trader.wants[good])
                                  : fixed_mul(CLAMP(shared, 0, colony->stock[good]), sailing);
    }
    return trader;
}

/* In a forecast, a world that stands still sells a month's surplus, and buys a month's lack if it
 * would be bidding against the forecaster. */
static Trader still_trader_of(const World *world, PlanetId id)
{
    const State *state = &world->state;
    const Colony *colony = colony_at(state, id);
    Trader trader = trader_at(state, id);
    bool bids = hubs_trade(state, trader.holder, world->imaginer);
    EACH_CHOICE(Good, good) {
        Fixed surplus = colony->made[good] - colony->needed[good];
        trader.offers[good] = CLAMP(surplus, 0, colony->stock[good]);
        trader.wants[good] = bids ? MAX(-surplus, 0) : 0;
    }
    return trader;
}

/* From west to east, so that a hub's neighbours stand near it. */
static int by_hub(const void *left, const void *right)
{
    const Trader *a = left, *b = right;
    if (a->x != b->x)
        return COMPARE(a->x, b->x);
    return a->hub.n != b->hub.n ? COMPARE(a->hub.n, b->hub.n) : COMPARE(a->planet.n, b->planet.n);
}

static Ports ports_of(const State *state, Trader *traders, int count)
{
    Ports ports = {0};
    array_sort(traders, count, sizeof(Trader), by_hub);
    for (Trader *trader = traders; trader < traders + count; trader++) {
        if (trader == traders || !SAME(trader->hub, trader[-1].hub))
            ARRAY_PUSH(&ports,
                       (Port){trader->hub, planet_get(state, trader->hub)->holder, {trader}});
        Port *port = &ports.items[ports.count - 1];
        EACH_CHOICE(Good, good) {
            port->offers[good] += trader->offers[good];
            port->wants[good] += trader->wants[good];
            if (!port->traders.count)
                port->price[good] = planet_price(state, port->hub, good);
        }
        port->traders.count++;
    }
    return ports;
}

static void consider_source(const State *state, Port *port, Port *other, Fixed range)
{
    Source source = {other, system_distance_squared(state, body_get(state, port->hub)->system,
                                                    body_get(state, other->hub)->system)};
    Source *known = port->sources.items;
    int place = port->sources.count;
    if (source.remoteness > fixed_mul(range, range) ||
        (place == SOURCE_LIMIT && source.remoteness >= known[place - 1].remoteness) ||
        !hubs_trade(state, port->holder, other->holder))
        return;
    source.is_foreign =
        !SAME(house_sovereign(state, port->holder), house_sovereign(state, other->holder));
    port->sources.count = MIN(place + 1, SOURCE_LIMIT);
    for (place = port->sources.count - 1; place && source.remoteness < known[place - 1].remoteness;
         place--)
        known[place] = known[place - 1];
    known[place] = source;
}

static void find_sources(const State *state, Ports ports, int i)
{
    Port *port = &ports.items[i];
    Fixed range = content_at(state, port->hub)->commerce.range, x = port->traders.items->x;
    for (int k = i - 1; k >= 0 && x - ports.items[k].traders.items->x <= range; k--)
        consider_source(state, port, &ports.items[k], range);
    for (int k = i + 1; k < ports.count && ports.items[k].traders.items->x - x <= range; k++)
        consider_source(state, port, &ports.items[k], range);
}

/* The one with the most to spare, which takes the fewest convoys; NULL if none will sell. */
static Trader *best_seller(const State *state, const Port *port, const Trader *buyer, Good good)
{
    Trader *best = NULL;
    EACH(seller, port->traders)
        if (seller->offers[good] > (best ? best->offers[good] : 0) &&
            !good_barrier(state, seller->holder, buyer->holder, good).by.n)
            best = seller;
    return best;
}

/* The price is halfway between the two hubs'. In a dearth every buyer gets the same share of what
 * it asked. */
static void exchange(World *world, Port *from, Port *to, Good good, const Passage *passage)
{
    const State *state = &world->state;
    Fixed offered = from->offers[good], wanted = to->wants[good];
    Fixed moving = MIN(offered, fixed_mul(wanted, passage->choke.share));
    if (!moving)
        return;
    EACH(buyer, to->traders) {
        Fixed ration = fixed_muldiv(buyer->wants[good], moving, wanted);
        for (Trader *seller; ration > 0 && (seller = best_seller(state, from, buyer, good));) {
            Fixed asked = MIN(ration, seller->offers[good]);
            Fixed sold =
                convoy_sell(world, (Sale){seller->planet, buyer->planet, good, asked,
                                          (from->price[good] + to->price[good]) / 2, passage});
            seller->offers[good] -= sold;
            from->offers[good] -= sold;
            buyer->wants[good] -= sold;
            to->wants[good] -= sold;
            ration = sold < asked ? 0 : ration - sold;
        }
    }
}

/* The cheapest that has any to spare, and has not been `tried`; or NULL. */
static Source *next_source(Port *port, Good good, bool is_foreign, unsigned *tried)
{
    Source *best = NULL;
    for (Source *source = port->sources.items; source < port->sources.items + port->sources.count;
         source++)
        if (!(*tried >> (source - port->sources.items) & 1) && source->is_foreign == is_foreign &&
            source->port->offers[good] > 0 &&
            (!best || source->port->price[good] < best->port->price[good]))
            best = source;
    if (best)
        *tried |= 1U << (best - port->sources.items);
    return best;
}

static const Passage *passage_from(World *world, const Port *port, Source *source)
{
    if (!source->is_plotted)
        source->passage = planets_passage(world, port->hub, source->port->hub);
    source->is_plotted = true;
    return &source->passage;
}

static void buy_from_afar(World *world, Port *port, Good good, bool is_foreign)
{
    unsigned tried = 0;
    for (Source *source;
         port->wants[good] > PERCENT(1) && (source = next_source(port, good, is_foreign, &tried));)
        exchange(world, source->port, port, good, passage_from(world, port, source));
}

static Trader *best_giver(const State *state, const Port *port, const Trader *needy, Good good)
{
    Trader *best = NULL;
    EACH(giver, port->traders)
        if (giver->relief[good] > (best ? best->relief[good] : 0) &&
            !good_barrier(state, giver->holder, needy->holder, good).by.n)
            best = giver;
    return best;
}

static void relieve_from(World *world, Port *from, Port *to, Trader *needy, Good good,
                         const Passage *passage)
{
    Fixed left = fixed_mul(-needy->relief[good], passage->choke.share);
    for (Trader *giver; left > 0 && (giver = best_giver(&world->state, from, needy, good));) {
        Fixed asked = MIN(giver->relief[good], left);
        Fixed sold = convoy_sell(
            world, (Sale){giver->planet, needy->planet, good, asked, to->price[good], passage});
        Fixed offered = MIN(sold, giver->offers[good]);
        giver->relief[good] -= sold;
        giver->offers[good] -= offered;
        from->offers[good] -= offered;
        needy->relief[good] += sold;
        needy->wants[good] -= sold;
        to->wants[good] -= sold;
        left = sold < asked ? 0 : left - sold;
    }
}

/* Before anyone fills a reserve, a world that is running out is served from the reserves of its
 * realm. */
static void relieve(World *world, Port *port, Good good)
{
    EACH(needy, port->traders) {
        if (needy->relief[good] < 0)
            relieve_from(world, port, port, needy, good, &within_hub);
        for (Source *source = port->sources.items;
             needy->relief[good] < 0 && source < port->sources.items + port->sources.count;
             source++)
            if (!source->is_foreign)
                relieve_from(world, source->port, port, needy, good,
                             passage_from(world, port, source));
    }
}

typedef struct Bid {
    Port *port;
    Fixed price;
} Bid;

static int highest_first(const void *left, const void *right)
{
    const Bid *a = left, *b = right;
    return a->price != b->price ? COMPARE(b->price, a->price)
                                : COMPARE(a->port->hub.n, b->port->hub.n);
}

/* A hub that is left wanting drives up the price at those that have sold out. */
static void bid_for_more(const State *state, const Port *port, Good good)
{
    EACH(source, port->sources)
        if (source->port->offers[good] <= 0 && port->price[good] > source->port->bid[good] &&
            !good_barrier(state, source->port->holder, port->holder, good).by.n)
            source->port->bid[good] = port->price[good];
}

static void post_bids(World *world, const Port *port)
{
    const Market *market = hub_market(&world->state, port->hub);
    for (int good = 0; market && good < Good_COUNT; good++)
        market_edit(world, market)->bid[good] = port->bid[good];
}

/* The hub that pays the most is served first. */
static void trade_in(World *world, Ports ports, Good good)
{
    ARRAY(Bid) bids = {0};
    EACH(port, ports)
        relieve(world, port, good);
    EACH(port, ports) {
        exchange(world, port, port, good, &within_hub);
        if (port->wants[good] > 0)
            ARRAY_PUSH(&bids, (Bid){port, port->price[good]});
    }
    ARRAY_SORT(&bids, highest_first);
    for (int is_foreign = 0; is_foreign < 2; is_foreign++)
        EACH(bid, bids)
            buy_from_afar(world, bid->port, good, is_foreign);
    EACH(bid, bids)
        if (bid->port->wants[good] > PERCENT(1))
            bid_for_more(&world->state, bid->port, good);
    ARRAY_FREE(&bids);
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
    if (good == GOOD_RARE || fixed_mul(amount, planet_price(state, thief->hub, good)) < FIXED_ONE ||
        SAME(thief->hub, thief->planet))
        return;
    Dice dice = world_dice(world, "theft of a cargo", thief->planet.n);
    if (!dice_chance(&dice, planet_theft(state, thief->planet, NULL)))
        return;
    convoy_dispatch(world,
                    &(Sale){thief->hub, thief->planet, good, amount, .passage = &within_hub});
    EventId theft = event_tell(
        world,
        (Event){OF_KIND(convoy_seized, .good = good, .amount = amount), .audience = AUDIENCE_LIEGES,
                .cause = colony_at(state, thief->planet)->embargo, .house = planet->holder,
                .other = planet_get(state, thief->hub)->holder, .planet = thief->planet,
                .character = planet->viceroy});
    if (!colony_at(state, thief->hub)->besieger.n)
        world_colony(world, thief->hub)->blow = theft;
}

void convoys_sail(World *world)
{
    const State *state = &world->state;
    convoys_land(world);
    int under_way = convoy_all(state).count;
    PlanetIds settled = state_settled(state);
    EACH(id, world_living(world))
        look_along_way(world, *id);
    Trader *traders = NEW(Trader, settled.count + 1);
    EACH_AT_ONCE(i, settled.count, world)
        traders[i] = planet_stands_still(world, settled.items[i])
                         ? still_trader_of(world, settled.items[i])
                         : trader_of(state, settled.items[i]);
    Ports ports = ports_of(state, traders, settled.count);
    EACH_AT_ONCE(i, ports.count, world)
        find_sources(state, ports, i);
    EACH_CHOICE(Good, good)
        trade_in(world, ports, good);
    EACH(port, ports)
        post_bids(world, port);
    for (int i = 0; i < settled.count; i++)
        try_theft(world, &traders[i]);
    convoys_sort(world, under_way);
    ARRAY_FREE(&ports);
    free(traders);
}
