#include "sim/worlds/hazard.h"

#include "base/memory.h"
#include "rules/worlds/hazard.h"
#include "rules/worlds/people.h"
#include "sim/event.h"
#include "sim/parallel.h"
#include "sim/purse.h"
#include "sim/worlds/building.h"
#include "sim/worlds/goods.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/industry.h"
#include "sim/worlds/people.h"
#include "sim/worlds/support.h"

void planet_lay_waste(World *world, PlanetId id, Fixed goodwill, EventId cause)
{
    world_colony(world, id)->ruined_until =
        state_game(&world->state)->month + content_at(&world->state, id)->thresholds.ruin_months;
    world_colony(world, id)->blow = cause;
    planet_gain_goodwill(world, id, goodwill, cause);
}

Fixed planet_raid(World *world, PlanetId id, EventId cause)
{
    const State *state = &world->state;
    const Court *court = &content_at(state, id)->court;
    Colony *colony = world_colony(world, id);
    Fixed harm = FIXED_ONE - planet_defence(state, id, NULL);
    int64_t dead =
        fixed_mul(planet_get(state, id)->population, fixed_mul(court->raid_deaths, harm));
    EventId news = planet_tell(world, id, (Event){OF_KIND(raid, .dead = dead), .cause = cause});
    EACH_CHOICE(Good, good)
        colony_windfall(colony, good, -fixed_mul(colony->stock[good], harm));
    Fixed taken =
        -purse_book(planet_purse(world, id), ENTRY_PLUNDER, -fixed_mul(colony->treasury, harm));
    planet_bury(world, id, dead);
    planet_note_unprotected(world, id, news);
    planet_lay_waste(world, id, fixed_mul(court->raid_goodwill, harm), news);
    return taken;
}

int64_t district_strike(World *world, const District *district, Fixed share, bool lower)
{
    const State *state = &world->state;
    PlanetId id = region_get(state, district->region)->planet;
    int64_t dead = 0;
    EACH(pop, pop_between(state, district->region.n, district->region.n)) {
        int64_t lost = MIN(fixed_mul(pop->size, share), pop->size / 2);
        pop_edit(world, pop)->size -= lost;
        dead += lost;
    }
    world_colony(world, id)->died += dead;
    if (lower)
        district_lower(world, district);
    planet_take_census(world, id);
    return dead;
}

int district_ruin(World *world, const District *district, Fixed share)
{
    PlanetId id = region_get(&world->state, district->region)->planet;
    Colony *colony = world_colony(world, id);
    Fixed burnt = fixed_muldiv(share, district->safe_population, colony->safe_population);
    EACH_CHOICE(Good, good)
        colony_windfall(colony, good, -fixed_mul(colony->stock[good], burnt));
    return district_wreck(world, district, share);
}

void planet_tell_ruin(World *world, PlanetId id, int levels, EventId cause)
{
    if (levels)
        planet_tell(world, id, (Event){OF_KIND(industry_ruined, .level = levels), .cause = cause});
}

void region_topple(World *world, PlanetId id, RegionId region, Dice *dice, EventId cause)
{
    Fixed survival = content_at(&world->state, id)->works.toppling_survival;
    Colony *colony = world_colony(world, id);
    EACH_CHOICE(Plot, plot)
        if (SAME(colony->site[plot], region) && !dice_chance(dice, survival)) {
            planet_tell(world, id,
                        (Event){OF_KIND(structure_ruined, .structure = colony->structure[plot]),
                                .cause = cause});
            colony->structure[plot] = (StructureId){0};
            colony->site[plot] = (RegionId){0};
        }
}

/* Only a quake where people live is news, so a region is struck as often as it is peopled. */
static void quake(World *world, PlanetId id, Dice *dice)
{
    const State *state = &world->state;
    const Works *works = &content_at(state, id)->works;
    DistrictSpan districts = planet_districts(state, id);
    const Pop *pops = planet_pops(state, id).items;
    int64_t people[REGION_LIMIT];
    for (int i = 0; i < districts.count; i++)
        people[i] = district_population(&pops[(ptrdiff_t)i * Profession_COUNT]);
    int struck = dice_weighted(dice, people, districts.count);
    const District *district = &districts.items[struck];

    int64_t dead = district_strike(world, district, works->quake_deaths, true);
    EventId news = planet_tell(
        world, id,
        (Event){OF_KIND(quake, .infrastructure = district->infrastructure, .dead = dead)});
    planet_tell_ruin(world, id, district_ruin(world, district, works->quake_ruin), news);
    region_topple(world, id, district->region, dice, news);
    planet_lay_waste(world, id, works->quake_goodwill, news);
}

void planet_change_bio(World *world, PlanetId id, int points)
{
    Planet *planet = planet_edit(world, id);
    planet->bio = CLAMP(planet->bio + points, 1, 100);
    if (planet->holder.n)
        planet_survey_housing(world, id);
}

static void drift_bio(World *world, PlanetId id)
{
    const Planet *planet = planet_get(&world->state, id);
    Colony *colony = world_colony(world, id);
    int before = planet->bio, points = (int)(colony->bio_drift / FIXED_ONE);
    if (!points)
        return;
    colony->bio_drift -= FIXED(points);
    planet_change_bio(world, id, points);
    if (planet->bio < before)
        planet_tell(world, id, (Event){OF_KIND(bio_fell, .bio = planet->bio)});
}

void hazards_strike(World *world)
{
    const State *state = &world->state;
    PlanetIds living = world_living(world);
    Fixed *risks = NEW(Fixed, living.count + 1);
    EACH_AT_ONCE(i, living.count, world) {
        PlanetId id = living.items[i];
        world_colony(world, id)->bio_drift +=
            fixed_muldiv(planet_bio_change(state, id, NULL), 1, 12);
        risks[i] = planet_quake_risk(state, id, NULL);
    }
    for (int i = 0; i < living.count; i++) {
        PlanetId id = living.items[i];
        drift_bio(world, id);
        Dice dice = world_dice(world, "quake", id.n);
        if (dice_chance(&dice, risks[i]))
            quake(world, id, &dice);
    }
    free(risks);
}
