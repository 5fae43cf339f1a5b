#include "rules/worlds/shipping.h"

/* A stretch of some world's supply line, from one port to the next. */
typedef struct Trip {
    SystemId from, to;
    SystemId origin; /* of the cargo; none for a way that only stands ready */
    PlanetId buyer;
    Fixed worth;
} Trip;

/* A world's supplies, passing one system. */
typedef struct Transit {
    SystemId system;
    PlanetId buyer;
    Fixed worth;
} Transit;

typedef struct Logbook {
    const State *state;
    ARRAY(Trip) trips;
    ARRAY(Leg) legs;
    ARRAY(Transit) transits;
    ARRAY(Chokepoint) chokepoints;
} Logbook;

static SystemId system_of(const State *state, PlanetId planet)
{
    return body_get(state, planet)->system;
}

static void log_trips(Logbook *log, PlanetId buyer)
{
    const State *state = log->state;
    SystemId home = system_of(state, buyer), hub = system_of(state, colony_at(state, buyer)->hub);
    ARRAY_PUSH(&log->trips, (Trip){hub, home, .buyer = buyer});
    if (!SAME(hub, home))
        ARRAY_PUSH(&log->transits, (Transit){hub, buyer});
    EACH(convoy, planet_convoys_due(state, buyer)) {
        SystemId origin = system_of(state, convoy->origin);
        bool is_held = planet_get(state, convoy->origin)->holder.n;
        const SystemId ports[] = {
            origin, is_held ? system_of(state, colony_at(state, convoy->origin)->hub) : origin, hub,
            home};
        Fixed worth = fixed_mul(convoy->amount, state->content->economy.prices[convoy->good]);
        for (int i = 1; i < COUNT_OF(ports); i++)
            ARRAY_PUSH(&log->trips, (Trip){ports[i - 1], ports[i], origin, buyer, worth});
    }
}

static int compare_pairs(int32_t a_first, int32_t a_second, int32_t b_first, int32_t b_second)
{
    return a_first != b_first ? COMPARE(a_first, b_first) : COMPARE(a_second, b_second);
}

static int trips_by_ends(const void *left, const void *right)
{
    const Trip *a = left, *b = right;
    return compare_pairs(a->from.n, a->to.n, b->from.n, b->to.n);
}

static int legs_by_ends(const void *left, const void *right)
{
    const Leg *a = left, *b = right;
    return compare_pairs(a->from.n, a->to.n, b->from.n, b->to.n);
}

static int by_system(const void *left, const void *right)
{
    const Transit *a = left, *b = right;
    return compare_pairs(a->system.n, a->buyer.n, b->system.n, b->buyer.n);
}

/* Trips between the same two ports stand together, so that each way is plotted once. */
static void follow_trips(Logbook *log)
{
    Stops stops = {0};
    ARRAY_SORT(&log->trips, trips_by_ends);
    EACH(trip, log->trips) {
        if (SAME(trip->from, trip->to))
            continue;
        if (trip == log->trips.items || trips_by_ends(trip - 1, trip)) {
            stops.count = 0;
            way_plot(&stops, log->state, trip->from, trip->to);
        }
        SystemId last = trip->from, home = system_of(log->state, trip->buyer);
        EACH(stop, stops) {
            ARRAY_PUSH(&log->legs, (Leg){last, *stop, trip->worth});
            if (!SAME(*stop, home) && !SAME(*stop, trip->origin))
                ARRAY_PUSH(&log->transits, (Transit){*stop, trip->buyer, trip->worth});
            last = *stop;
        }
    }
    ARRAY_FREE(&stops);
}

static PlanetId gate_at(const State *state, SystemId system, HouseId house)
{
    PlanetId gate = {0};
    EACH_ID(PlanetId, id, system_planets(state, system)) {
        HouseId holder = planet_get(state, id)->holder;
        if (holder.n && !SAME(holder, house) && (!gate.n || SAME(colony_at(state, id)->hub, id)))
            gate = id;
    }
    return gate;
}

static void find_chokepoints(Logbook *log, HouseId house)
{
    const State *state = log->state;
    ARRAY_SORT(&log->transits, by_system);
    const Transit *end = log->transits.items + log->transits.count;
    for (const Transit *first = log->transits.items, *at = first; at < end; first = at) {
        Chokepoint point = {first->system, gate_at(state, first->system, house),
                            .choke.share = FIXED_ONE};
        for (; at < end && SAME(at->system, first->system); at++) {
            point.worth += at->worth;
            if (at > first && SAME(at->buyer, at[-1].buyer))
                continue;
            Choke choke = system_choke(state, at->system, planet_get(state, at->buyer)->holder);
            point.choke = choke.share < point.choke.share ? choke : point.choke;
            point.worlds++;
        }
        if (point.gate.n || point.choke.obstacle)
            ARRAY_PUSH(&log->chokepoints, point);
    }
}

static int by_gravity(const void *left, const void *right)
{
    const Chokepoint *a = left, *b = right;
    if (a->choke.share != b->choke.share)
        return COMPARE(a->choke.share, b->choke.share);
    if (a->worlds != b->worlds)
        return COMPARE(b->worlds, a->worlds);
    return a->worth != b->worth ? COMPARE(b->worth, a->worth) : COMPARE(a->system.n, b->system.n);
}

/* The chokepoints must be in their order. */
static bool is_held_up(const Logbook *log, const Leg *leg)
{
    EACH(point, log->chokepoints) {
        if (!point->choke.obstacle)
            break;
        if (SAME(point->system, leg->from) || SAME(point->system, leg->to))
            return true;
    }
    return false;
}

static void merge_legs(Logbook *log)
{
    ARRAY_SORT(&log->legs, legs_by_ends);
    Leg *legs = log->legs.items;
    int kept = 0;
    for (int i = 0; i < log->legs.count; i++)
        if (kept && !legs_by_ends(&legs[kept - 1], &legs[i]))
            legs[kept - 1].worth += legs[i].worth;
        else
            legs[kept++] = legs[i];
    log->legs.count = kept;
    EACH(leg, log->legs)
        leg->is_held_up = is_held_up(log, leg);
}

Shipping house_shipping(Arena *arena, const State *state, HouseId house)
{
    Logbook log = {state};
    EACH(id, house_domain(state, house))
        log_trips(&log, *id);
    follow_trips(&log);
    find_chokepoints(&log, house);
    ARRAY_SORT(&log.chokepoints, by_gravity);
    merge_legs(&log);
    Shipping shipping = {ARRAY_KEEP(Legs, arena, &log.legs),
                         ARRAY_KEEP(Chokepoints, arena, &log.chokepoints)};
    ARRAY_FREE(&log.trips);
    ARRAY_FREE(&log.legs);
    ARRAY_FREE(&log.transits);
    ARRAY_FREE(&log.chokepoints);
    return shipping;
}
