#include "sim/worlds/building.h"

#include "rules/worlds/building.h"
#include "rules/worlds/economy.h"
#include "sim/event.h"

/* The district of a region, opened with empty cohorts if it has none. */
static District *district_open(World *world, RegionId region)
{
    const District *known = region_district(&world->state, region);
    if (known)
        return district_edit(world, known);

    const Planet *planet = planet_get(&world->state, region_get(&world->state, region)->planet);
    Table *pops = &world->state.tables[TABLE_POP];
    int position = table_between(pops, sizeof(Pop), region.n, region.n).start;
    Pop *cohorts = table_insert(pops, sizeof(Pop), position, Profession_COUNT);
    EACH_CHOICE(Profession, profession)
        cohorts[profession] = (Pop){region, profession, .happiness = planet->support,
                                    .support = planet->support, .unrest = planet->unrest};
    return district_add(world, (District){region});
}

void planet_survey_housing(World *world, PlanetId id)
{
    const State *state = &world->state;
    Planet *planet = planet_edit(world, id);
    planet->development_cap = (int32_t)fixed_round(planet_development_cap(state, id, NULL));
    planet->development = 0;
    EACH(district, planet_districts(state, id)) {
        district_edit(world, district)->safe_population =
            region_safe_population(state, district->region, district->infrastructure);
        planet->development += (int32_t)district->infrastructure;
    }
}

RegionId planet_raise_level(World *world, PlanetId id)
{
    RegionId site = planet_building_site(&world->state, id);
    if (site.n) {
        District *district = district_open(world, site);
        district->infrastructure++;
        district->works = 0;
        planet_survey_housing(world, id);
    }
    return site;
}

static void tell_level(World *world, EventKind kind, PlanetId id, RegionId region)
{
    const Planet *planet = planet_get(&world->state, id);
    event_tell(world,
               (Event){.kind = kind,
                       .house = planet->holder,
                       .planet = id,
                       .grade = (int32_t)region_district(&world->state, region)->infrastructure});
}

static void build(World *world, PlanetId id)
{
    const State *state = &world->state;
    Fixed fullness =
        fixed_div(planet_get(state, id)->population, planet_safe_population(state, id));
    if (fullness < content_at(state, id)->economy.build_above)
        return;
    RegionId site = planet_building_site(state, id);
    if (!site.n)
        return;

    District *district = district_open(world, site);
    district->works += fixed_div(planet_building(state, id, NULL),
                                 region_building_cost(state, site, district->infrastructure));
    if (district->works >= FIXED_ONE)
        tell_level(world, EVENT_REGION_GREW, id, planet_raise_level(world, id));
}

/* The highest district, which needs the most upkeep, is the one that suffers. */
static void decay(World *world, PlanetId id)
{
    const State *state = &world->state;
    const Fixed *shortage = planet_get(state, id)->shortage;
    Fixed wear = fixed_mul(MAX(shortage[GOOD_BASIC], shortage[GOOD_HEAVY]),
                           content_at(state, id)->economy.decay);
    const District *highest = NULL;
    EACH(district, planet_districts(state, id))
        if (!highest || district->infrastructure > highest->infrastructure)
            highest = district;
    if (!wear || !highest || highest->infrastructure <= INFRASTRUCTURE_OUTPOST)
        return;

    District *district = district_edit(world, highest);
    district->works -= wear;
    if (district->works <= -FIXED_ONE) {
        district->infrastructure--;
        district->works = 0;
        tell_level(world, EVENT_REGION_DECAYED, id, district->region);
    }
}

void worlds_build(World *world)
{
    EACH(planet, state_settled(&world->state)) {
        decay(world, *planet);
        planet_survey_housing(world, *planet);
        build(world, *planet);
    }
}
