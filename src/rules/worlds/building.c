#include "rules/worlds/building.h"

/* From a half on a dead world to one and a half on the best. */
static Fixed bio_factor(const Planet *planet)
{
    return PERCENT(50 + planet->bio);
}

int64_t region_safe_population(const State *state, RegionId id, Infrastructure level)
{
    const Region *region = region_get(state, id);
    const Content *content = content_at(state, region->planet);
    Fixed room = fixed_mul(terrain_get(content, region->terrain)->room,
                           bio_factor(planet_get(state, region->planet)));
    return fixed_mul(content->economy.housing[level], room);
}

Fixed region_building_cost(const State *state, RegionId id, Infrastructure level)
{
    assert(level < INFRASTRUCTURE_MEGALOPOLIS);
    const Economy *economy = &content_at(state, region_get(state, id)->planet)->economy;
    Fixed housed = economy->housing[level + 1] - economy->housing[level];
    return fixed_max(fixed_mul(housed, economy->works_per_million), FIXED_ONE);
}

Fixed planet_development_cap(const State *state, PlanetId id, Breakdown *why)
{
    const Economy *economy = &content_at(state, id)->economy;
    Tally cap = tally_begin(why, TERM_SIZE,
                            economy->development_per_class * (body_get(state, id)->size_class + 1));
    tally_scale(&cap, TERM_BIO_RATING, bio_factor(planet_get(state, id)));
    if (planet_get(state, id)->holder.n && IS_KNOWN(planet_get(state, id)->unrest))
        tally_effects(&cap, state, id, STAT_DEVELOPMENT_CAP);
    return tally_end(&cap, FIXED_ONE, FIXED(1000));
}

static bool is_habitable(const State *state, RegionId id)
{
    const Region *region = region_get(state, id);
    return terrain_get(content_at(state, region->planet), region->terrain)->room > 0;
}

int planet_room_to_build(const State *state, PlanetId id)
{
    const Planet *planet = planet_get(state, id);
    int ground = 0;
    EACH_ID(RegionId, region, planet_regions(state, id))
        ground += is_habitable(state, region) ? INFRASTRUCTURE_MEGALOPOLIS : 0;
    return MAX(MIN(ground, planet->development_cap) - planet->development, 0);
}

int64_t planet_safe_population(const State *state, PlanetId planet)
{
    int64_t safe = 0;
    EACH(district, planet_districts(state, planet))
        safe += district->safe_population;
    return safe;
}

/* Good ground away from the poles is built on first, but each level counts against a region, so
 * that towns spread round the cities. Farmland and ore count as well as room. */
static Fixed site_worth(const State *state, RegionId id, Infrastructure level)
{
    const Region *region = region_get(state, id);
    const Terrain *terrain = terrain_get(content_at(state, region->planet), region->terrain);
    Fixed ground = fixed_mul(terrain->room, FIXED_ONE + MAX(terrain->farming, terrain->mining) / 2);
    return fixed_muldiv(fixed_mul(ground, ground), 120 - abs(region->latitude), 5 + level);
}

RegionId planet_building_site(const State *state, PlanetId id)
{
    const Planet *planet = planet_get(state, id);
    RegionId best = {0};
    if (planet->development >= planet->development_cap)
        return best;

    Fixed best_worth = -1;
    DistrictSpan districts = planet_districts(state, id);
    int next = 0;
    EACH_ID(RegionId, region, planet_regions(state, id)) {
        District district = {0};
        if (next < districts.count && SAME(districts.items[next].region, region))
            district = districts.items[next++];
        /* Settlers must land somewhere, even if no region has room. */
        if (district.infrastructure == INFRASTRUCTURE_MEGALOPOLIS ||
            (planet->development && !is_habitable(state, region)))
            continue;
        if (district.works > 0)
            return region;
        Fixed worth = site_worth(state, region, district.infrastructure);
        if (worth > best_worth) {
            best = region;
            best_worth = worth;
        }
    }
    return best;
}

const District *region_district(const State *state, RegionId region)
{
    return district_between(state, region.n, region.n).items;
}
