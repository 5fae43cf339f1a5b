#include "sim/worlds/industry.h"

#include "rules/worlds/building.h"
#include "rules/worlds/ground.h"
#include "sim/worlds/building.h"

void planet_survey_ground(World *world, PlanetId id)
{
    planet_ground(&world->state, id, world_colony(world, id)->ground);
}

static void change_level(World *world, const District *district, Profession profession, int change)
{
    PlanetId id = region_get(&world->state, district->region)->planet;
    district_edit(world, district)->levels[profession] += change;
    world_colony(world, id)->levels[profession] += change;
    planet_edit(world, id)->development += change;
    planet_survey_ground(world, id);
}

void planet_open_industry(World *world, PlanetId id, Profession profession)
{
    const State *state = &world->state;
    RegionId site = planet_industry_site(state, id, profession);
    const District *district = region_district(state, site);
    if (!district || !district->infrastructure)
        region_raise_infrastructure(world, site);
    change_level(world, region_district(state, site), profession, 1);
}

void planet_close_industry(World *world, PlanetId id, Profession profession)
{
    change_level(world, planet_poorest_site(&world->state, id, profession), profession, -1);
}

int district_wreck(World *world, const District *district, Fixed share)
{
    int64_t levels[Profession_COUNT];
    int lost = (int)fixed_ceiling(share * district_levels(district));
    if (!lost)
        return 0;
    EACH_CHOICE(Profession, profession)
        levels[profession] = district->levels[profession];
    fixed_split(lost, levels, Profession_COUNT, levels);
    EACH_CHOICE(Profession, profession)
        if (levels[profession])
            change_level(world, district, profession, -(int)levels[profession]);
    return lost;
}
