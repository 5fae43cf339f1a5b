#include "rules/worlds/ground.h"

#include "rules/worlds/building.h"
#include "rules/worlds/industry.h"

static Fixed factor_at(const State *state, const Content *content, RegionId id,
                       Profession profession)
{
    return terrain_factor(terrain_get(content, region_get(state, id)->terrain), profession);
}

int district_levels(const District *district)
{
    int levels = 0;
    EACH_CHOICE(Profession, profession)
        levels += district->levels[profession];
    return levels;
}

void planet_ground(const State *state, PlanetId planet, Fixed ground[Profession_COUNT])
{
    const Content *content = content_at(state, planet);
    Fixed around[Profession_COUNT] = {0};
    int usable = 0;
    EACH_ID(RegionId, region, planet_regions(state, planet)) {
        const Terrain *terrain = terrain_get(content, region_get(state, region)->terrain);
        usable += terrain->room > 0;
        EACH_CHOICE(Profession, profession)
            around[profession] += terrain->room ? terrain_factor(terrain, profession) : 0;
    }
    EACH_CHOICE(Profession, profession) {
        Fixed worked = 0, mean = usable ? around[profession] / usable : FIXED_ONE / 2;
        int levels = 0;
        EACH(district, planet_districts(state, planet))
            if (district->levels[profession]) {
                levels += district->levels[profession];
                worked += district->levels[profession] *
                          factor_at(state, content, district->region, profession);
            }
        ground[profession] =
            levels ? fixed_toward(worked / levels, mean, content->economy.hinterland) : mean;
    }
}

static bool works_the_land(Profession profession)
{
    return profession == PROFESSION_FARMER || profession == PROFESSION_MINER;
}

/* For a region that would then have so many levels of this industry, and so many in all. */
static Fixed site_worth(const State *state, const Content *content, const District *district,
                        Profession profession, int more)
{
    const Economy *economy = &content->economy;
    Fixed ground = fixed_mul(factor_at(state, content, district->region, profession),
                             FIXED_ONE - district->ruin);
    int64_t posts = economy->posts_per_level * (district_levels(district) + more);
    if (!works_the_land(profession))
        return fixed_muldiv(ground, district->safe_population, posts);
    Fixed housed =
        MIN(fixed_div(district->safe_population + economy->posts_per_level, posts), FIXED_ONE);
    return fixed_mul(ground, housed) * 4 / (3 + district->levels[profession] + more);
}

RegionId planet_industry_site(const State *state, PlanetId planet, Profession profession)
{
    const Content *content = content_at(state, planet);
    RegionId best = {0};
    Fixed most = -1;
    EACH_ID(RegionId, region, planet_regions(state, planet)) {
        const District *district = region_district(state, region);
        if (!district && !(works_the_land(profession) &&
                           terrain_get(content, region_get(state, region)->terrain)->room))
            continue;
        Fixed worth =
            site_worth(state, content, district ? district : &(District){region}, profession, 1);
        /* On equal ground, a region that is settled already comes first. */
        worth += district != NULL;
        if (worth > most) {
            best = region;
            most = worth;
        }
    }
    return best;
}

const District *planet_poorest_site(const State *state, PlanetId planet, Profession profession)
{
    const District *poorest = NULL;
    Fixed least = FIXED_MAX;
    EACH(district, planet_districts(state, planet)) {
        Fixed worth = district->levels[profession]
                          ? site_worth(state, content_at(state, planet), district, profession, 0)
                          : FIXED_MAX;
        if (worth < least) {
            poorest = district;
            least = worth;
        }
    }
    assert(poorest);
    return poorest;
}
