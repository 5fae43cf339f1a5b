#include "sim/worlds/province.h"

#include "base/memory.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/trade.h"
#include "sim/purse.h"

static ConstellationId constellation_of(const State *state, PlanetId planet)
{
    return system_get(state, body_get(state, planet)->system)->constellation;
}

static const Province *province_ruled_from(const State *state, PlanetId planet)
{
    return province_between(state, planet.n, planet.n).items;
}

static void dissolve(World *world, PlanetId capital)
{
    Table *provinces = &world->state.tables[TABLE_PROVINCE];
    table_remove(provinces, sizeof(Province),
                 table_between(provinces, sizeof(Province), capital.n, capital.n));
}

static void province_merge(World *world, PlanetId from, PlanetId to)
{
    const State *state = &world->state;
    if (!province_ruled_from(state, to))
        province_add(world, (Province){to});
    const Province *old = province_ruled_from(state, from);
    if (!old || SAME(from, to))
        return;
    purse_transfer(province_purse(world, old),
                   province_purse(world, province_ruled_from(state, to)), ENTRY_HANDOVER,
                   old->treasury);
    dissolve(world, from);
}

void province_move_capital(World *world, PlanetId id)
{
    province_merge(world, colony_at(&world->state, id)->province, id);
    world_colony(world, id)->province = id;
}

/* A capital that stands comes first, then the sovereign's capital, then the most people. */
static int64_t claim_to_capital(const State *state, HouseId sovereign, PlanetId id)
{
    int rank = SAME(colony_at(state, id)->province, id) && province_ruled_from(state, id) ? 2 : 0;
    rank += SAME(house_get(state, sovereign)->capital, id);
    return rank * (PEOPLE_LIMIT + 1) + planet_get(state, id)->population;
}

/* `capitals` is by constellation, and is left empty as it was found. */
static void choose_capitals(World *world, HouseId sovereign, PlanetId *capitals)
{
    const State *state = &world->state;
    PlanetIds realm = house_domain(state, sovereign);
    EACH(id, realm) {
        PlanetId *capital = &capitals[constellation_of(state, *id).n];
        if (!capital->n ||
            claim_to_capital(state, sovereign, *id) > claim_to_capital(state, sovereign, *capital))
            *capital = *id;
    }
    EACH(id, realm) {
        Colony *colony = world_colony(world, *id);
        PlanetId capital = capitals[constellation_of(state, *id).n];
        if (!SAME(colony->province, capital) || SAME(capital, *id))
            province_merge(world, *id, capital);
        colony->province = capital;
    }
    EACH(id, realm)
        capitals[constellation_of(state, *id).n] = (PlanetId){0};
}

typedef ARRAY(PlanetId) Hubs;

static void join_nearest(World *world, PlanetId id, const Hubs *hubs)
{
    const State *state = &world->state;
    Colony *colony = world_colony(world, id);
    SystemId system = body_get(state, id)->system;
    PlanetId nearest = colony->hub;
    Fixed least = nearest.n
                      ? system_distance_squared(state, system, body_get(state, nearest)->system)
                      : FIXED_MAX;
    EACH(hub, *hubs) {
        Fixed distance = system_distance_squared(state, system, body_get(state, *hub)->system);
        if (distance < least) {
            nearest = *hub;
            least = distance;
        }
    }
    colony->hub = nearest;
    colony->hub_distance = fixed_sqrt(least);
}

/* A world looks through all its realm's hubs only when it has lost its own. Otherwise it only
 * weighs those that have just opened. `hub_of_realm` is by planet. */
static void choose_hubs(World *world, HouseId sovereign, HouseId *hub_of_realm)
{
    const State *state = &world->state;
    PlanetIds realm = house_domain(state, sovereign);
    Hubs hubs = {0}, opened = {0};
    EACH(id, realm)
        if (planet_has_hub(state, *id))
            ARRAY_PUSH(&hubs, *id);
    PlanetId capital = house_get(state, sovereign)->capital;
    if (!hubs.count && realm.count)
        ARRAY_PUSH(&hubs, capital.n ? capital : realm.items[0]);
    EACH(hub, hubs) {
        Colony *colony = world_colony(world, *hub);
        if (!SAME(colony->hub, *hub))
            ARRAY_PUSH(&opened, *hub);
        hub_of_realm[hub->n] = sovereign;
        colony->hub = *hub;
        colony->hub_distance = 0;
        colony->hub_access = planet_hub_access(state, *hub, NULL);
    }
    EACH(id, realm) {
        Colony *colony = world_colony(world, *id);
        bool lost = !SAME(hub_of_realm[colony->hub.n], sovereign);
        if (lost)
            colony->hub = (PlanetId){0};
        if (lost || opened.count)
            join_nearest(world, *id, lost ? &hubs : &opened);
    }
    ARRAY_FREE(&hubs);
    ARRAY_FREE(&opened);
}

static bool has_settled_capital(const void *province, const void *state)
{
    return planet_get(state, ((const Province *)province)->capital)->holder.n;
}

void provinces_draw(World *world)
{
    const State *state = &world->state;
    PlanetId *capitals = NEW(PlanetId, state_count(state, TABLE_CONSTELLATION) + 1);
    HouseId *hub_of_realm = NEW(HouseId, state_count(state, TABLE_PLANET) + 1);
    world_filter(world, TABLE_PROVINCE, has_settled_capital, state);
    EACH(sovereign, state_sovereigns(state)) {
        choose_capitals(world, *sovereign, capitals);
        choose_hubs(world, *sovereign, hub_of_realm);
    }
    free(hub_of_realm);
    free(capitals);
}
