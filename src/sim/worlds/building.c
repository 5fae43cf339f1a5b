#include "sim/worlds/building.h"

#include "base/memory.h"
#include "rules/realm/gale.h"
#include "rules/worlds/building.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"
#include "sim/event.h"
#include "sim/parallel.h"
#include "sim/purse.h"
#include "sim/worlds/industry.h"

/* The district of a region, opened with empty cohorts if it has none. */
static District *district_open(World *world, RegionId region)
{
    const State *state = &world->state;
    const District *known = region_district(state, region);
    if (known)
        return district_edit(world, known);

    PlanetId id = region_get(state, region)->planet;
    Fixed support = planet_get(state, id)->support;
    Table *pops = &world->state.tables[TABLE_POP];
    int position = table_between(pops, sizeof(Pop), region.n, region.n).start;
    Pop *cohorts = table_insert(pops, sizeof(Pop), position, Profession_COUNT);
    EACH_CHOICE(Profession, profession)
        cohorts[profession] = (Pop){region, profession, .happiness = support, .support = support,
                                    .unrest = colony_at(state, id)->unrest};
    return district_add(world, (District){region});
}

static void survey_cap(World *world, PlanetId id)
{
    planet_edit(world, id)->development_cap =
        (int32_t)fixed_round(planet_development_cap(&world->state, id, NULL));
}

void planet_survey_housing(World *world, PlanetId id)
{
    const State *state = &world->state;
    Colony *colony = world_colony(world, id);
    colony->safe_population = colony->urban = 0;
    EACH(district, planet_districts(state, id)) {
        int64_t room = region_safe_population(state, district->region, district->infrastructure);
        colony->safe_population += district_edit(world, district)->safe_population = room;
        colony->urban += district->infrastructure >= INFRASTRUCTURE_LARGE_CITY ? room : 0;
    }
    survey_cap(world, id);
}

void region_raise_infrastructure(World *world, RegionId region)
{
    District *district = district_open(world, region);
    district->infrastructure++;
    district->works = 0;
    planet_survey_housing(world, region_get(&world->state, region)->planet);
}

RegionId planet_raise_infrastructure(World *world, PlanetId id)
{
    RegionId site = planet_building_site(&world->state, id);
    if (site.n)
        region_raise_infrastructure(world, site);
    return site;
}

void district_lower(World *world, const District *district)
{
    District *lowered = district_edit(world, district);
    lowered->infrastructure -= lowered->infrastructure > INFRASTRUCTURE_OUTPOST;
    lowered->works = 0;
    planet_survey_housing(world, region_get(&world->state, district->region)->planet);
}

/* Structures go to the districts in turn, from the highest, so that no one blow takes them all. */
static RegionId structure_site(const State *state, PlanetId id)
{
    const Colony *colony = colony_at(state, id);
    RegionId best = {0};
    int best_claim = INT32_MIN;
    EACH(district, planet_districts(state, id)) {
        int claim = (int)district->infrastructure;
        EACH_CHOICE(Plot, plot)
            claim -= SAME(colony->site[plot], district->region);
        if (district->infrastructure && claim > best_claim) {
            best = district->region;
            best_claim = claim;
        }
    }
    return best;
}

bool planet_add_structure(World *world, PlanetId id, StructureId structure)
{
    const State *state = &world->state;
    Colony *colony = world_colony(world, id);
    if (!structure.n || colony_has_structure(colony, structure))
        return false;
    EACH_CHOICE(Plot, plot)
        if (!colony->structure[plot].n) {
            const Structure *built = structure_get(content_at(state, id), structure);
            if (built->makes.n)
                planet_edit(world, id)->type = built->makes;
            colony->site[plot] = built->orbital ? (RegionId){0} : structure_site(state, id);
            colony->structure[plot] = structure;
            return true;
        }
    return false;
}

static void tell(World *world, PlanetId id, Event event)
{
    const Planet *planet = planet_get(&world->state, id);
    event.house = planet->holder;
    event.planet = id;
    event.character = planet->viceroy;
    event_tell(world, event);
}

/* The highest district, which needs the most upkeep, is the one that suffers. */
static void decay(World *world, PlanetId id)
{
    const State *state = &world->state;
    Fixed wear =
        fixed_mul(colony_disrepair(colony_at(state, id)), content_at(state, id)->works.decay);
    if (!wear)
        return;
    if (gale_blowing(state).n)
        wear = fixed_mul(wear, gale_get(content_at(state, id), gale_blowing(state))->wear);
    const District *highest = planet_districts(state, id).items;
    EACH(district, planet_districts(state, id))
        if (district->infrastructure > highest->infrastructure)
            highest = district;
    if (highest->infrastructure <= INFRASTRUCTURE_OUTPOST)
        return;
    district_edit(world, highest)->works = MAX(highest->works - wear, -FIXED_ONE);
    if (highest->works <= -FIXED_ONE) {
        district_lower(world, highest);
        tell(world, id,
             (Event){OF_KIND(region_decayed, .infrastructure = highest->infrastructure),
                     .cause = colony_at(state, id)->dearth.n ? colony_at(state, id)->dearth
                                                             : colony_at(state, id)->bankruptcy});
    }
}

/* Returns the points that no region can take. */
static Fixed build_infrastructure(World *world, PlanetId id, RegionId site, Fixed points)
{
    const State *state = &world->state;
    if (!site.n || !points)
        return points;
    District *district = district_open(world, site);
    district->works +=
        fixed_div(points, region_building_cost(state, site, district->infrastructure));
    if (district->works >= FIXED_ONE) {
        site = planet_raise_infrastructure(world, id);
        tell(world, id,
             (Event){OF_KIND(region_grew,
                             .infrastructure = region_district(state, site)->infrastructure)});
    }
    return 0;
}

/* The world may have changed since the task was chosen, and then the work is lost. */
static void finish_task(World *world, PlanetId id)
{
    const Planet *planet = planet_get(&world->state, id);
    Colony *colony = world_colony(world, id);

    if (colony->task != TASK_STRUCTURE)
        colony->kept_until[colony->growing] = state_game(&world->state)->month +
                                              content_at(&world->state, id)->government.kept_months;
    if (colony->task == TASK_GROW && planet->development < planet->development_cap) {
        planet_open_industry(world, id, colony->growing);
        tell(world, id,
             EVENT(industry_grew, .industry = colony->growing,
                   .level = colony->levels[colony->growing]));
    } else if (colony->task == TASK_CONVERT && colony->levels[colony->shrinking]) {
        planet_close_industry(world, id, colony->shrinking);
        planet_open_industry(world, id, colony->growing);
        tell(world, id,
             EVENT(industry_converted, .industry = colony->growing, .former = colony->shrinking));
    } else if (planet_add_structure(world, id, colony->building)) {
        tell(world, id, EVENT(structure_built, .structure = colony->building));
    }

    colony->task = TASK_NONE;
    colony->building = (StructureId){0};
    colony->progress = 0;
}

static void build(World *world, PlanetId id, RegionId site)
{
    const State *state = &world->state;
    const Works *works = &content_at(state, id)->works;
    Colony *colony = world_colony(world, id);
    Fixed hired =
        -purse_book(planet_purse(world, id), ENTRY_CONTRACTORS, -planet_contract(state, id));
    Allotment points = planet_allot(state, id,
                                    MAX(colony->built - colony->shipwork, 0) +
                                        planet_contract_points(state, id, hired));
    colony->shipwork = 0;

    colony->troops = fixed_toward(colony->troops, 0, works->troop_wastage) +
                     fixed_div(points.arms, works->troop_cost);
    colony->troops = MIN(colony->troops, AMOUNT_LIMIT);
    points.task += build_infrastructure(world, id, site, points.infrastructure);
    if (colony->task) {
        colony->progress += points.task;
        if (colony->progress >= planet_task_cost(state, id))
            finish_task(world, id);
    }
}

void worlds_build(World *world)
{
    PlanetIds living = world_living(world);
    RegionId *sites = NEW(RegionId, living.count + 1);
    EACH_AT_ONCE(i, living.count, world) {
        PlanetId id = living.items[i];
        survey_cap(world, id);
        world_colony(world, id)->built = planet_building(&world->state, id, NULL);
        sites[i] = planet_building_site(&world->state, id);
    }
    for (int i = 0; i < living.count; i++) {
        decay(world, living.items[i]);
        build(world, living.items[i], sites[i]);
    }
    free(sites);
}
