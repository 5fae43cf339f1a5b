#include "scene/known_globe.h"

#include "scene/appearance.h"

_Static_assert((int)REGION_LIMIT <= (int)MOST_TRACTS, "a ground holds every region");

Location known_location(const State *state, SystemId system)
{
    const System *row = system_get(state, system);
    return (Location){row->cell_x, row->cell_y, row->cell_z, row->star_class, row->zone};
}

SkyCamera known_sky(const State *state, SystemId system, Rect window)
{
    Cosmos cosmos = {state->content, state_game(state)->sky_seed};
    return sky_camera_scenic(cosmos, galaxy_place_of(cosmos, known_location(state, system)),
                             window);
}

static int rank_in_slot(const State *state, PlanetId planet)
{
    const Body *body = body_get(state, planet);
    int rank = 0;
    for (PlanetId inner = {planet.n - 1}; inner.n && !body->is_moon; inner.n--, rank++) {
        const Body *other = body_get(state, inner);
        if (!SAME(other->system, body->system) || other->slot != body->slot)
            break;
    }
    return rank;
}

Orb known_orb(const State *state, PlanetId planet)
{
    const Body *body = body_get(state, planet);
    return (Orb){
        .type = planet_get(state, planet)->type,
        .slot = body->slot,
        .moon = body->is_moon == FLAG_YES,
        .rank = rank_in_slot(state, planet),
        .orbit = {fixed_to_double(body->distance), fixed_to_double(body->eccentricity),
                  body->inclination, body->node, body->periapsis, body->anomaly,
                  fixed_to_double(body->year)},
        .radius = fixed_to_double(body->radius),
        .giant = body->giant,
        .rings = body->rings == FLAG_YES,
        .moons = body->moons,
    };
}

static void add_scan(Orb *orb, Ground *ground, const State *state, PlanetId planet)
{
    const Body *body = body_get(state, planet);
    orb->pressure = fixed_to_double(body->pressure);
    orb->surface = body->surface;
    orb->tilt = body->tilt;
    orb->locked = body->locked == FLAG_YES;
    orb->life = body->life;

    IdRange regions = planet_regions(state, planet);
    assert(regions.count <= REGION_LIMIT);
    EACH_ID(RegionId, id, regions) {
        const Region *region = region_get(state, id);
        ground->items[ground->count++] =
            (Tract){region->terrain, region->latitude, region->longitude};
    }
}

/* A people that no House rules yet has cities of its own, on every other tract. */
static void light_strangers(Globe *globe, const State *state, PlanetId id, const Ground *ground)
{
    const float hamlets = 0.3F, cities = 0.8F, many_millions = 100;
    const Planet *planet = planet_get(state, id);
    if (planet->holder.n || planet->explorer.n || !IS_KNOWN(planet->find.n) || !planet->find.n)
        return;
    float people = (float)fixed_to_double(find_get(state->content, planet->find)->people);
    for (int tract = 0; people > 0 && tract < ground->count; tract += 2)
        globe->settlement[tract] = hamlets + (cities - hamlets) * MIN(people / many_millions, 1);
}

Globe known_globe(const Snapshot *snapshot, PlanetId planet)
{
    const State *state = &snapshot->state;
    Cosmos cosmos = {content_at(state, planet), state_game(state)->sky_seed};
    SystemId system = body_get(state, planet)->system;
    Location location = known_location(state, system);
    float star_kelvin = system_get(state, system)->temperature;
    Orb orb = known_orb(state, planet);
    if (snapshot_scan(snapshot, planet) == SCAN_SEEN)
        return likeness_of(cosmos, location, star_kelvin, &orb, NULL);

    Ground ground = {0};
    add_scan(&orb, &ground, state, planet);
    Globe globe = likeness_of(cosmos, location, star_kelvin, &orb, &ground);
    light_strangers(&globe, state, planet, &ground);
    int32_t first_region = planet_regions(state, planet).first;
    EACH(district, planet_districts(state, planet)) {
        int region = district->region.n - first_region;
        globe.settlement[region] = (float)district->infrastructure / (Infrastructure_COUNT - 1);
        globe.scars[region] = (float)fixed_to_double(district->ruin);
    }
    return globe;
}
