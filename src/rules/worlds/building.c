#include "rules/worlds/building.h"

#include "rules/worlds/finance.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"

static const Works *works_at(const State *state, PlanetId planet)
{
    return &content_at(state, planet)->works;
}

static Fixed bio_factor(const Works *works, const Planet *planet)
{
    return works->barren_room + PERCENT(planet->bio);
}

int64_t region_safe_population(const State *state, RegionId id, Infrastructure level)
{
    const Region *region = region_get(state, id);
    const Content *content = content_at(state, region->planet);
    Fixed room = MAX(terrain_get(content, region->terrain)->room, content->works.least_room);
    return fixed_mul(
        content->works.housing[level],
        fixed_mul(room, bio_factor(&content->works, planet_get(state, region->planet))));
}

const District *region_district(const State *state, RegionId region)
{
    return district_between(state, region.n, region.n).items;
}

Fixed planet_frontier(const State *state, PlanetId id)
{
    const Planet *planet = planet_get(state, id);
    int levels = MIN(works_at(state, id)->frontier_levels, planet->development_cap);
    return fixed_div(MAX(levels - planet->development, 0), levels);
}

Fixed planet_build_cost(const State *state, PlanetId id, Breakdown *why)
{
    Tally factor = tally_begin(why, TERM_BASE, FIXED_ONE);
    tally_scale(&factor, TERM_TECTONICS,
                works_at(state, id)->tectonic_cost[body_get(state, id)->tectonics]);
    tally_scale(&factor, TERM_OPEN_LAND,
                FIXED_ONE -
                    fixed_mul(works_at(state, id)->frontier_saving, planet_frontier(state, id)));
    tally_effects(&factor, state, id, STAT_BUILD_COST);
    return tally_end(&factor, PERCENT(10), FIXED(10));
}

static Fixed cost_here(const State *state, PlanetId id, Fixed points)
{
    return fixed_max(fixed_mul(points, planet_build_cost(state, id, NULL)), FIXED_ONE);
}

Fixed region_building_cost(const State *state, RegionId id, Infrastructure level)
{
    assert(level < INFRASTRUCTURE_MEGALOPOLIS);
    PlanetId planet = region_get(state, id)->planet;
    const Works *works = works_at(state, planet);
    Fixed housed = works->housing[level + 1] - works->housing[level];
    return cost_here(state, planet, fixed_mul(housed, works->works_per_million));
}

Fixed planet_task_cost(const State *state, PlanetId id)
{
    const Content *content = content_at(state, id);
    const Colony *colony = colony_at(state, id);
    return cost_here(state, id,
                     colony->task == TASK_STRUCTURE ? structure_get(content, colony->building)->cost
                                                    : content->works.level_cost);
}

Fixed planet_infrastructure_share(const State *state, PlanetId id, Breakdown *why)
{
    return planet_share(state, id, works_at(state, id)->infrastructure_share,
                        STAT_INFRASTRUCTURE_SHARE, why);
}

Fixed planet_arms_share(const State *state, PlanetId id, Breakdown *why)
{
    return planet_share(state, id, works_at(state, id)->arms_share, STAT_ARMS_SHARE, why);
}

Allotment planet_allot(const State *state, PlanetId id, Fixed points)
{
    Allotment allotment = {.arms = fixed_mul(points, planet_arms_share(state, id, NULL))};
    Fixed rest = points - allotment.arms;
    bool has_task = colony_at(state, id)->task != TASK_NONE;
    if (planet_wants_room(state, id))
        allotment.infrastructure =
            has_task ? fixed_mul(rest, planet_infrastructure_share(state, id, NULL)) : rest;
    allotment.task = has_task ? rest - allotment.infrastructure : 0;
    return allotment;
}

Fixed planet_contract(const State *state, PlanetId id)
{
    const Finance *finance = &content_at(state, id)->finance;
    const Colony *colony = colony_at(state, id);
    if (!colony->task && !planet_wants_room(state, id))
        return 0;
    return fixed_mul(MAX(colony->treasury - colony_cash_reserve(finance, colony), 0),
                     finance->contractor_share);
}

Fixed planet_contract_points(const State *state, PlanetId id, Fixed crowns)
{
    return fixed_min(fixed_div(crowns, content_at(state, id)->finance.contractor_price),
                     AMOUNT_LIMIT);
}

static Allotment expected_allotment(const State *state, PlanetId id)
{
    Fixed hired = planet_contract_points(state, id, planet_contract(state, id));
    Fixed own = MAX(planet_building(state, id, NULL) - colony_at(state, id)->shipwork, 0);
    return planet_allot(state, id, own + hired);
}

static int months_to_build(Fixed left, Fixed monthly)
{
    return monthly > 0 ? (int)CLAMP(fixed_ceiling(fixed_div(left, monthly)), 1, MONTH_LIMIT) : -1;
}

int planet_task_months(const State *state, PlanetId id)
{
    return months_to_build(planet_task_cost(state, id) - colony_at(state, id)->progress,
                           expected_allotment(state, id).task);
}

int planet_site_months(const State *state, PlanetId id)
{
    RegionId site = planet_building_site(state, id);
    if (!site.n)
        return -1;
    const District *known = region_district(state, site);
    District district = known ? *known : (District){site};
    Fixed cost = region_building_cost(state, site, district.infrastructure);
    return months_to_build(fixed_mul(cost, FIXED_ONE - district.works),
                           expected_allotment(state, id).infrastructure);
}

Fixed planet_development_cap(const State *state, PlanetId id, Breakdown *why)
{
    const Works *works = works_at(state, id);
    const Planet *planet = planet_get(state, id);
    Tally cap = tally_begin(why, TERM_SIZE,
                            works->development_base + works->development_per_class *
                                                          (body_get(state, id)->size_class + 1));
    tally_scale(&cap, TERM_BIO_RATING, bio_factor(works, planet));
    if (planet->holder.n) {
        Fixed learning = house_get(state, planet->holder)->learning;
        tally_scale(&cap, TERM_LEARNING,
                    FIXED_ONE + fixed_muldiv(works->learning_bonus, learning,
                                             learning + works->learning_midpoint));
        tally_effects(&cap, state, id, STAT_DEVELOPMENT_CAP);
    }
    return tally_end(&cap, FIXED_ONE, FIXED(1000));
}

static const Terrain *terrain_of(const State *state, RegionId id)
{
    const Region *region = region_get(state, id);
    return terrain_get(content_at(state, region->planet), region->terrain);
}

int planet_room_to_build(const State *state, PlanetId id)
{
    int room = 0;
    EACH_ID(RegionId, region, planet_regions(state, id))
        room += terrain_of(state, region)->room > 0 ? INFRASTRUCTURE_MEGALOPOLIS : 0;
    EACH(district, planet_districts(state, id))
        room += (terrain_of(state, district->region)->room > 0 ? 0 : INFRASTRUCTURE_MEGALOPOLIS) -
                (int)district->infrastructure;
    return room;
}

bool planet_wants_room(const State *state, PlanetId id)
{
    return planet_get(state, id)->population >=
           fixed_mul(colony_at(state, id)->safe_population, works_at(state, id)->build_above);
}

/* Good ground away from the poles is built on first, but each level counts against a region, so
 * that towns spread round the cities. Farmland and ore count as well as room. */
static Fixed site_worth(const State *state, const Works *works, RegionId id, Infrastructure level)
{
    const Terrain *terrain = terrain_of(state, id);
    Fixed riches = fixed_mul_trunc(MAX(terrain->farming, terrain->mining), works->rich_ground);
    Fixed ground = fixed_mul(terrain->room, FIXED_ONE + riches);
    return fixed_muldiv(fixed_mul(ground, ground),
                        works->polar_limit - abs(region_get(state, id)->latitude),
                        works->clustering + (int)level);
}

static RegionId best_ground(const State *state, PlanetId id)
{
    const Works *works = works_at(state, id);
    DistrictSpan districts = planet_districts(state, id);
    RegionId best = {0};
    Fixed best_worth = -1;
    int next = 0;
    EACH_ID(RegionId, region, planet_regions(state, id)) {
        bool inhabited = next < districts.count && SAME(districts.items[next].region, region);
        Infrastructure level =
            inhabited ? districts.items[next++].infrastructure : INFRASTRUCTURE_UNINHABITED;
        /* The first settlers must land somewhere, even if no region has room. */
        if (level == INFRASTRUCTURE_MEGALOPOLIS ||
            (districts.count && !inhabited && !terrain_of(state, region)->room))
            continue;
        Fixed worth = site_worth(state, works, region, level);
        if (worth > best_worth) {
            best = region;
            best_worth = worth;
        }
    }
    return best;
}

RegionId planet_building_site(const State *state, PlanetId id)
{
    const Pop *pops = planet_pops(state, id).items;
    RegionId crowded = {0};
    Fixed worst = works_at(state, id)->crowded_site + planet_crowding(state, id);
    EACH(district, planet_districts(state, id)) {
        Fixed crowding = district_crowding(district, pops);
        pops += Profession_COUNT;
        if (district->infrastructure == INFRASTRUCTURE_MEGALOPOLIS)
            continue;
        if (district->works > 0)
            return district->region;
        if (crowding > worst) {
            crowded = district->region;
            worst = crowding;
        }
    }
    return crowded.n ? crowded : best_ground(state, id);
}

bool colony_has_structure(const Colony *colony, StructureId structure)
{
    EACH_CHOICE(Plot, plot)
        if (SAME(colony->structure[plot], structure))
            return true;
    return false;
}

int colony_structure_count(const Colony *colony)
{
    int count = 0;
    EACH_CHOICE(Plot, plot)
        count += colony->structure[plot].n != 0;
    return count;
}

int planet_structure_limit(const State *state, PlanetId id)
{
    return MIN(works_at(state, id)->structures + body_get(state, id)->size_class, Plot_COUNT);
}

int planet_secondary_limit(const State *state, PlanetId id)
{
    return MIN(body_get(state, id)->size_class, DesignationSlot_COUNT - 1);
}

bool planet_is_young_in(const State *state, PlanetId id, PlanetId capital)
{
    return SAME(colony_at(state, id)->province, capital) &&
           planet_frontier(state, id) >= FIXED_ONE / 3 && planet_wants_room(state, id);
}

int province_young_worlds(const State *state, HouseId house, PlanetId capital)
{
    int count = 0;
    EACH(id, house_domain(state, house))
        count += planet_is_young_in(state, *id, capital);
    return count;
}
