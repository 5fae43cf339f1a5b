#include "sim/chart.h"

#include "cosmos/ground.h"
#include "cosmos/names.h"
#include "cosmos/planetary.h"
#include "cosmos/selection.h"
#include "rules/war/drift.h"
#include "rules/worlds/distance.h"

_Static_assert((int)MOST_TRACTS <= (int)REGION_LIMIT, "every planet's regions must fit");

typedef struct Charting {
    World *world;
    Cosmos cosmos;
    Namer namer;
    Arena arena;
} Charting;

static int32_t whole(double value)
{
    return (int32_t)fixed_round(fixed_from_double(value));
}

/* Within the range of a row's amounts, whatever a mod has made of the stars. */
static Fixed amount(double value)
{
    return fixed_from_double(MIN(value, 1e9));
}

/* The home's lore first, then the rest in a random order, then names without lore. */
static void add_constellations(Charting *charting, int count)
{
    const Content *content = charting->cosmos.content;
    LoreId home = cosmos_galaxy(charting->cosmos)->home_constellation;
    int left = 0;
    LoreId *unused = ARENA_NEW(&charting->arena, LoreId, content_count(content, DEF_LORE));
    EACH_DEF(LoreId, lore, content, DEF_LORE) {
        namer_reserve(&charting->namer, lore_get(content, lore)->name);
        if (!SAME(lore, home))
            unused[left++] = lore;
    }
    constellation_add(charting->world,
                      (Constellation){name_from(lore_get(content, home)->name), home});
    for (int i = 1; i < count; i++) {
        Dice dice = dice_begin((uint64_t)charting->cosmos.sky_seed, "constellation name", 0, i);
        Constellation row = {0};
        if (left) {
            LoreId *drawn = &unused[dice_index(&dice, left)];
            row = (Constellation){name_from(lore_get(content, *drawn)->name), *drawn};
            *drawn = unused[--left];
        } else {
            row.name = name_from(namer_coin(&charting->namer, content, dice));
        }
        constellation_add(charting->world, row);
    }
}

static System system_row(const Planetary *planetary, const char *name, int province, Spot spot)
{
    const Star *star = &planetary->star;
    const Fixed step = FIXED_ONE / SPOT_LIGHT_YEAR;
    return (System){
        .name = name_from(name),
        .constellation = {province + 1},
        .star_class = star->star_class,
        .companions = star->companions,
        .temperature = whole(star->temperature),
        .luminosity = amount(star->luminosity),
        .x = spot.x * step,
        .y = spot.y * step,
        .z = spot.z * step,
        .spectrum = star->spectrum,
        .mass = amount(star->mass),
        .radius = amount(star->radius),
        .age = amount(star->age),
        .metallicity = fixed_from_double(star->metallicity),
        .material = star->material,
        .trait = star->traits[0],
        .second_trait = star->traits[1],
        .zone = planetary->location.zone,
        .cell_x = planetary->location.x,
        .cell_y = planetary->location.y,
        .cell_z = planetary->location.z,
        .companion_class = planetary->companions[0].star_class,
        .companion_spectrum = planetary->companions[0].spectrum,
        .second_companion_class = planetary->companions[1].star_class,
        .second_companion_spectrum = planetary->companions[1].spectrum,
    };
}

static Body body_row(const Orb *orb, SystemId system)
{
    Body body = {
        .system = system,
        .slot = orb->slot,
        .size_class = orb->size_class,
        .moons = orb->moons,
        .rings = orb->rings ? FLAG_YES : FLAG_NO,
        .distance = amount(orb->orbit.distance),
        .radius = amount(orb->radius),
        .pressure = amount(orb->pressure),
        .surface = whole(orb->surface),
        .tilt = orb->tilt,
        .tectonics = orb->tectonics,
        .industry = amount(orb->industry),
        .is_moon = orb->moon ? FLAG_YES : FLAG_NO,
        .mass = amount(orb->mass),
        .gravity = amount(orb->gravity),
        .year = amount(orb->orbit.period),
        .eccentricity = amount(orb->orbit.eccentricity),
        .inclination = whole(orb->orbit.inclination),
        .node = whole(orb->orbit.node),
        .periapsis = whole(orb->orbit.periapsis),
        .anomaly = whole(orb->orbit.anomaly),
        .giant = orb->giant,
        .albedo = amount(orb->albedo),
        .day = amount(orb->day),
        .locked = orb->locked ? FLAG_YES : FLAG_NO,
        .tides = amount(orb->tides),
        .life = orb->life,
        .core = amount(orb->interior.core * (1 - orb->interior.ice)),
        .heat = orb->heat,
        .moon_trait = orb->moon_trait,
        .cradle = orb->observed ? orb->observed->cradle : FLAG_NO,
    };
    for (int good = 0; good < Good_COUNT; good++)
        body.richness[good] = orb->richness[good];
    return body;
}

static PlanetId add_planet(Charting *charting, SystemId system, Location location, const Orb *orb,
                           const char *name)
{
    body_add(charting->world, body_row(orb, system));
    PlanetId planet = planet_add(
        charting->world, (Planet){.name = name_from(name), .type = orb->type, .bio = orb->bio});
    Ground ground = ground_generate(charting->cosmos, location, orb);
    for (const Tract *tract = ground.items; tract < ground.items + ground.count; tract++)
        region_add(charting->world,
                   (Region){planet, tract->terrain, tract->latitude, tract->longitude});
    return planet;
}

/* Returns the planet in the garden's slot, if any. */
static PlanetId add_system(Charting *charting, ChosenStar star, int province, Spot spot)
{
    Planetary planetary;
    planetary_generate(&planetary, charting->cosmos, star.location, star.garden);
    const char *name = namer_coin(&charting->namer, charting->cosmos.content,
                                  location_dice(charting->cosmos, star.location, "star name", 0));
    SystemId system = system_add(charting->world, system_row(&planetary, name, province, spot));

    PlanetId garden = {0};
    for (int i = 0; i < planetary.count; i++) {
        const Orb *orb = &planetary.orbs[i];
        PlanetId planet = add_planet(charting, system, star.location, orb,
                                     planetary_orb_name(&charting->arena, &planetary, i, name));
        if (orb->slot == GARDEN_SLOT && !orb->moon)
            garden = planet;
    }
    return garden;
}

static void lay_lanes(World *world, const Web *web)
{
    EACH_ID(SystemId, id, state_ids(&world->state, TABLE_SYSTEM)) {
        sea_add(world, (Sea){.hazard = system_hazard(&world->state, id)});
        EACH(end, web->lanes[id.n - 1]) {
            Fixed length =
                fixed_sqrt(system_distance_squared(&world->state, id, (SystemId){*end + 1}));
            lane_add(world, (Lane){id, {*end + 1}, MAX(length, 1)});
        }
    }
}

PlanetId world_chart(World *world, int systems, SectorAt place, Progress progress)
{
    assert(systems >= FEWEST_SYSTEMS && systems <= MOST_SYSTEMS);
    Charting charting = {world, {world->state.content, state_game(&world->state)->sky_seed}};
    const char *home_name = cosmos_galaxy(charting.cosmos)->home_name;
    StarSelection chosen = selection_make(&charting.arena, charting.cosmos, place, systems);
    Web web = web_weave(&charting.arena, (Spots){chosen.spots, systems}, charting.cosmos.sky_seed);

    namer_reserve(&charting.namer, home_name);
    add_constellations(&charting, web.provinces);
    PlanetId home = add_system(&charting, chosen.stars[0], web.province[0], chosen.spots[0]);
    planet_edit(world, home)->name = name_from(home_name);
    int charted = 1;
    for (; charted < systems && progress_report(progress, charted, systems); charted++)
        add_system(&charting, chosen.stars[charted], web.province[charted], chosen.spots[charted]);
    if (charted == systems)
        lay_lanes(world, &web);

    namer_free(&charting.namer);
    arena_free(&charting.arena);
    return charted == systems ? home : (PlanetId){0};
}
