#include "model/world.h"
#include "scene/known_globe.h"
#include "scene/known_map.h"
#include "support/test.h"

static int open_library(void **fixture)
{
    Error error;
    Mods mods = {0};
    if (mods_add_folder(&mods, SOURCE_DIR "/assets/base", &error))
        *fixture = library_open(&mods, &error);
    if (!*fixture)
        print_error("%s\n", error.message);
    return *fixture ? 0 : -1;
}

static int close_library(void **fixture)
{
    library_free(*fixture);
    return 0;
}

static PlanetId add_planet(World *world, SystemId system, Planet planet)
{
    const Content *content = world->state.content;
    planet.type.n = content_find(content, DEF_PLANET_TYPE, "terran");
    body_add(world, (Body){system, .slot = system_planets(&world->state, system).count + 1,
                           .surface = 288, .pressure = FIXED_ONE, .tilt = 23});
    PlanetId id = planet_add(world, planet);
    region_add(world, (Region){id, {content_find(content, DEF_TERRAIN, "ocean")}, 90, 0});
    region_add(world, (Region){id, {content_find(content, DEF_TERRAIN, "forest")}, 0, 90});
    return id;
}

static const PlanetId capital = {1}, stranger = {3};

/* Two Houses share the first system. The second has one planet, unscanned, and the third none. */
static World *small_world(const Library *library)
{
    World *world = world_new(library);
    game_add(world, (Game){.sky_seed = 5});
    for (int i = 0; i < 3; i++)
        system_add(world, (System){.temperature = 5800, .x = FIXED(10 * i)});
    lane_add(world, (Lane){{1}, {2}});
    lane_add(world, (Lane){{2}, {1}});
    HouseId ours =
        house_add(world, (House){.tradition = {1}, .color = 0x112233, .capital = capital});
    HouseId theirs = house_add(world, (House){.tradition = {1}, .color = 0x445566});
    world_open_rulesets(world);
    add_planet(world, (SystemId){1},
               (Planet){.holder = ours, .population = 100, .support = PERCENT(90)});
    add_planet(world, (SystemId){1},
               (Planet){.holder = theirs, .population = 300, .support = PERCENT(10)});
    district_add(world, (District){{2}, INFRASTRUCTURE_CITY});

    add_planet(world, (SystemId){2}, (Planet){0});
    Body *body = body_edit(world, stranger);
    body->industry = body->pressure = FIXED_UNKNOWN;
    body->surface = body->tilt = UNKNOWN;
    EACH_ID(RegionId, id, planet_regions(&world->state, stranger))
        *region_edit(world, id) = (Region){stranger, {UNKNOWN}, UNKNOWN, UNKNOWN};
    return world;
}

static Snapshot seen_by_first_house(const World *world)
{
    return (Snapshot){.state = world->state, .viewer = {1}};
}

static float lights_of(const World *world, PlanetId planet)
{
    Snapshot snapshot = seen_by_first_house(world);
    Globe globe = known_globe(&snapshot, planet);
    return globe.settlement[0] + globe.settlement[1];
}

static void a_people_that_no_house_rules_has_lights_of_its_own(void **fixture)
{
    World *world = small_world(*fixture);
    const Content *content = world->state.content;
    PlanetId wild = add_planet(world, (SystemId){3}, (Planet){0});
    assert_true(lights_of(world, wild) == 0);
    planet_edit(world, wild)->find.n = content_find(content, DEF_FIND, "archive");
    assert_true(lights_of(world, wild) == 0);
    planet_edit(world, wild)->find.n = content_find(content, DEF_FIND, "natives");
    assert_true(lights_of(world, wild) > 0.5f);
    planet_edit(world, wild)->find.n = UNKNOWN;
    assert_true(lights_of(world, wild) == 0);
    world_free(world);
}

static void a_scanned_globe_has_the_planets_regions(void **fixture)
{
    World *world = small_world(*fixture);
    Snapshot snapshot = seen_by_first_house(world);
    Globe globe = known_globe(&snapshot, capital);
    assert_int_equal(globe.surface.family, GLOBE_CONTINENTS);
    assert_int_equal(globe.surface.region_count, 2);
    const GlobeRegion *regions = globe.surface.regions;
    assert_true(regions[0].elevation < 0 && regions[0].direction.y > 0.99f);
    assert_true(regions[1].elevation > 0 && regions[1].direction.x > 0.99f);
    assert_true(globe.settlement[0] == 0 && globe.settlement[1] == 0.5f);
    assert_true(globe.scanned && globe.axial_tilt == 23);
    assert_int_not_equal(globe.surface.seed, known_globe(&snapshot, (PlanetId){2}).surface.seed);

    assert_true(globe.scars[1] == 0);
    district_edit(world, planet_districts(&world->state, capital).items)->ruin = PERCENT(25);
    Globe ruined = known_globe(&snapshot, capital);
    assert_true(ruined.scars[0] == 0 && ruined.scars[1] == 0.25f);

    body_edit(world, capital)->surface = 255;
    assert_true(known_globe(&snapshot, capital).surface.ice > globe.surface.ice);
    world_free(world);
}

static void an_unscanned_globe_holds_nothing_unknown(void **fixture)
{
    World *world = small_world(*fixture);
    Snapshot snapshot = seen_by_first_house(world);
    Globe globe = known_globe(&snapshot, stranger);
    assert_int_equal(globe.surface.region_count, 0);
    assert_true(!globe.scanned && globe.surface.temperature == 0 && globe.axial_tilt > 0);
    world_free(world);
}

static void each_mode_colours_the_map(void **fixture)
{
    World *world = small_world(*fixture);
    survey_add(world, (Survey){{1}, {3}, SCAN_ATMOSPHERE});
    Snapshot snapshot = seen_by_first_house(world);
    Arena arena = {0};

    StarMap map = known_map(&arena, &snapshot, MAP_FEALTY, PALETTE_USUAL);
    const MapSystem *systems = map.systems.items;
    assert_int_equal(map.lanes.count, 1);
    assert_int_equal(systems[0].territory, 0x445566FF);
    assert_true(systems[0].capital && systems[0].surveyed);
    assert_true(!systems[1].territory && !systems[1].surveyed && systems[1].place.x == 10);

    assert_int_equal(known_map_support(&snapshot, (SystemId){1}), PERCENT(30));
    systems = known_map(&arena, &snapshot, MAP_SUPPORT, PALETTE_USUAL).systems.items;
    assert_int_equal(systems[0].territory, map_support_color(PERCENT(30), PALETTE_USUAL));
    planet_edit(world, (PlanetId){2})->support = FIXED_UNKNOWN;
    assert_int_equal(known_map_support(&snapshot, (SystemId){1}), PERCENT(90));
    assert_int_not_equal(map_support_color(FIXED_UNKNOWN, PALETTE_USUAL),
                         map_support_color(0, PALETTE_USUAL));

    systems = known_map(&arena, &snapshot, MAP_SURVEY, PALETTE_USUAL).systems.items;
    assert_int_equal(systems[0].territory, map_scan_color(SCAN_GEOLOGY));
    assert_int_equal(systems[1].territory, 0);
    assert_int_equal(systems[2].territory, map_scan_color(SCAN_ATMOSPHERE));
    arena_free(&arena);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_people_that_no_house_rules_has_lights_of_its_own),
        cmocka_unit_test(a_scanned_globe_has_the_planets_regions),
        cmocka_unit_test(an_unscanned_globe_holds_nothing_unknown),
        cmocka_unit_test(each_mode_colours_the_map),
    };
    return cmocka_run_group_tests(tests, open_library, close_library);
}
