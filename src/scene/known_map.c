#include "scene/known_map.h"

#include "scene/color.h"
#include "scene/constellations.h"

HouseId known_map_holder(const Snapshot *snapshot, SystemId system)
{
    const Planet *chief = NULL;
    EACH_ID(PlanetId, id, system_planets(&snapshot->state, system)) {
        const Planet *planet = planet_get(&snapshot->state, id);
        if (planet->holder.n > 0 && (!chief || planet->population > chief->population))
            chief = planet;
    }
    return chief ? chief->holder : (HouseId){0};
}

Fixed known_map_support(const Snapshot *snapshot, SystemId system)
{
    int64_t people = 0, supporters = 0;
    EACH_ID(PlanetId, id, system_planets(&snapshot->state, system)) {
        const Planet *planet = planet_get(&snapshot->state, id);
        if (planet->holder.n > 0 && IS_KNOWN(planet->support) && IS_KNOWN(planet->population)) {
            people += planet->population;
            supporters += fixed_mul(planet->population, planet->support);
        }
    }
    return people > 0 ? fixed_div(supporters, people) : FIXED_UNKNOWN;
}

static Scan least_scan(const Snapshot *snapshot, IdRange planets)
{
    Scan least = SCAN_GEOLOGY;
    EACH_ID(PlanetId, id, planets) {
        Scan scan = snapshot_scan(snapshot, id);
        least = MIN(least, scan);
    }
    return least;
}

Scan known_map_scan(const Snapshot *snapshot, SystemId system)
{
    /* With no planets there is nothing left to learn, but only a visit makes a star familiar. */
    IdRange planets = system_planets(&snapshot->state, system);
    if (planets.count > 0 || snapshot->all_knowing)
        return least_scan(snapshot, planets);
    EACH(survey, house_surveys(&snapshot->state, snapshot->viewer))
        if (SAME(survey->system, system))
            return survey->scan;
    return SCAN_SEEN;
}

static TradeRole trade_role(const State *state, PlanetId id)
{
    const Colony *colony = colony_at(state, id);
    if (!IS_KNOWN(colony->treasury))
        return TRADE_UNKNOWN;
    bool is_short = false;
    EACH_CHOICE(Good, good)
        is_short |= colony->shortage[good] > 0;
    if (colony->embargo.n || is_short)
        return TRADE_IN_WANT;
    return colony->ledger[ENTRY_EXPORTS] + colony->ledger[ENTRY_IMPORTS] < 0 ? TRADE_TAKES
                                                                             : TRADE_SENDS;
}

TradeRole known_map_trade(const Snapshot *snapshot, SystemId system)
{
    const State *state = &snapshot->state;
    TradeRole role = TRADE_UNKNOWN;
    bool hub = false;
    EACH_ID(PlanetId, id, system_planets(state, system))
        if (planet_get(state, id)->holder.n > 0) {
            TradeRole its = trade_role(state, id);
            role = MAX(role, its);
            hub |= SAME(colony_at(state, id)->hub, id);
        }
    return hub && role != TRADE_IN_WANT ? TRADE_HUB : role;
}

Color map_trade_color(TradeRole role, Palette palette)
{
    static const Color colors[PALETTE_COUNT][TRADE_ROLE_COUNT] = {
        [PALETTE_USUAL] = {0x7C869CFF, 0xE8C46AFF, 0x48CC98FF, 0x6CA8F0FF, 0xE8544EFF},
        [PALETTE_COLOR_BLIND] = {0x7C869CFF, 0xF8F08CFF, 0xA0DCFFFF, 0x3C64F0FF, 0xD8580CFF}};
    return colors[palette][role];
}

Color map_support_color(Fixed support, Palette palette)
{
    static const Color bands[PALETTE_COUNT][5] = {
        [PALETTE_USUAL] = {0xE8544EFF, 0xEC8E4CFF, 0xDCC85CFF, 0x9CD068FF, 0x48CC98FF},
        [PALETTE_COLOR_BLIND] = {0xD8580CFF, 0xF8C040FF, 0xF0ECE0FF, 0x70C4FFFF, 0x3C64F0FF}};
    if (!IS_KNOWN(support))
        return 0x7C869CFF;
    return bands[palette][CLAMP(support / PERCENT(20), 0, COUNT_OF(bands[palette]) - 1)];
}

Color map_scan_color(Scan scan)
{
    static const Color colors[Scan_COUNT] = {
        [SCAN_ATMOSPHERE] = 0x7C84D8FF, [SCAN_GEOLOGY] = 0x58D0D8FF};
    return colors[scan];
}

static MapSystem describe_system(const Snapshot *snapshot, SystemId id, MapMode mode,
                                 Palette palette)
{
    const System *system = system_get(&snapshot->state, id);
    HouseId holder = known_map_holder(snapshot, id);
    Scan scan = known_map_scan(snapshot, id);
    MapSystem described = {
        .place = {fixed_to_double(system->x), fixed_to_double(system->y),
                  fixed_to_double(system->z)},
        .star = color_of_star(system->temperature),
        .luminosity = fixed_to_double(system->luminosity),
        .surveyed = scan != SCAN_SEEN || holder.n,
        .constellation = system->constellation.n,
    };
    if (mode == MAP_SURVEY)
        described.territory = map_scan_color(scan);
    else if (holder.n && mode == MAP_SUPPORT)
        described.territory = map_support_color(known_map_support(snapshot, id), palette);
    else if (holder.n && mode == MAP_TRADE)
        described.territory = map_trade_color(known_map_trade(snapshot, id), palette);
    else if (holder.n && mode != MAP_DRIFT)
        described.territory = color_from_rgb(house_get(&snapshot->state, holder)->color, 1);
    return described;
}

StarMap known_map(Arena *arena, const Snapshot *snapshot, MapMode mode, Palette palette)
{
    const State *state = &snapshot->state;
    int system_count = state_count(state, TABLE_SYSTEM);
    MapSystem *systems = ARENA_NEW(arena, MapSystem, system_count);
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM))
        systems[id.n - 1] = describe_system(snapshot, id, mode, palette);

    PlanetId capital =
        snapshot->viewer.n ? house_get(state, snapshot->viewer)->capital : (PlanetId){0};
    if (capital.n)
        systems[body_get(state, capital)->system.n - 1].capital = true;

    MapLane *lanes = ARENA_NEW(arena, MapLane, lane_all(state).count);
    int lane_count = 0;
    EACH(lane, lane_all(state))
        if (lane->origin.n < lane->end.n)
            lanes[lane_count++] = (MapLane){lane->origin.n - 1, lane->end.n - 1};
    constellations_trace(systems, system_count, lanes, lane_count);
    StarMap map = {{systems, system_count}, {lanes, lane_count}};
    map.constellations.count = state_count(state, TABLE_CONSTELLATION);
    map.constellations.items = constellations_middles(arena, &map, map.constellations.count);
    return map;
}
