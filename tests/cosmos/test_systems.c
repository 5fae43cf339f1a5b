#include "cosmos/ground.h"
#include "cosmos/sky.h"

/* From Pecaut & Mamajek 2013, table of 2024.05.15. None of these is a knot of our own tables. */
SKY_TEST(dwarfs_between_the_knots_match_real_ones)
{
    static const struct {
        const char *type;
        double temperature, mass, radius;
    } real[] = {{"O7V", 37900, 28, 9.42},   {"B5V", 15700, 4.7, 3.36}, {"A7V", 7760, 1.76, 1.75},
                {"F3V", 6750, 1.41, 1.578}, {"G4V", 5680, .985, .991}, {"K5V", 4440, .7, .701},
                {"M1V", 3660, .51, .501}};
    Star star;
    for (int i = 0; i < COUNT_OF(real); i++) {
        assert_true(star_typical(library_content(library), real[i].type, &star));
        assert_near(star.temperature, real[i].temperature, .025);
        assert_near(star.mass, real[i].mass, .06);
        assert_near(star.radius, real[i].radius, .06);
    }
    assert_true(star_typical(library_content(library), "G2V", &star));
    assert_near(star.luminosity, 1, .03);
    assert_false(star_typical(library_content(library), "O1V", &star));
}

SKY_TEST(slots_follow_their_table)
{
    enum { DRAWS = 20000 };
    Cosmos cosmos = sky_of(library, 1);
    int32_t terran = content_find(cosmos.content, DEF_PLANET_TYPE, "terran");
    int filled = 0, terrans = 0;
    for (int i = 0; i < DRAWS; i++) {
        Location location = sky_location(cosmos, "G", "arm", i);
        Star star = {location.star_class, .material = 8, .companions = 2};
        SlotTypes slots = star_fill_slots(cosmos, location, &star);
        filled += slots.types[0].n != 0;
        terrans += slots.types[2].n == terran;
    }
    assert_near((double)filled / DRAWS, .50 + .32 - .30, .03);
    assert_near((double)terrans / DRAWS, (.65 + .24 - .20) * .3, .06);
}

SKY_TEST(stars_suit_their_zone)
{
    enum { DRAWS = 3000 };
    Cosmos cosmos = sky_of(library, 2);
    int multiple = 0, o_in_arms = 0, o_in_clusters = 0, supergiants = 0;
    for (int i = 0; i < DRAWS; i++) {
        multiple += star_generate(cosmos, sky_location(cosmos, "G", "arm", i)).companions > 0;
        Star blue = star_generate(cosmos, sky_location(cosmos, "OB", "arm", i));
        assert_true(blue.age < 1);
        o_in_arms += blue.spectrum.text[0] == 'O';
        blue = star_generate(cosmos, sky_location(cosmos, "OB", "open_cluster", i));
        o_in_clusters += blue.spectrum.text[0] == 'O';
        supergiants += star_generate(cosmos, sky_location(cosmos, "RG", "arm", i)).radius > 400;
        Star old = star_generate(cosmos, sky_location(cosmos, "RG", "halo", i));
        assert_true(old.age >= 12 && old.mass < 1 && old.metallicity < -.8);
    }
    assert_near((double)multiple / DRAWS, .44, .08);
    assert_true(o_in_arms < 5 && o_in_clusters > 50 && supergiants > 20);
}

typedef void Inspection(Cosmos cosmos, const Planetary *system, const Orb *orb);

/* Every class, among the youngest, ordinary and oldest stars. Returns how many orbs there were. */
static int inspect_all(const Library *library, Inspection *inspect)
{
    static const char *const zones[] = {"open_cluster", "arm", "halo"};
    Cosmos cosmos = sky_of(library, 3);
    int orbs = 0;
    EACH_DEF(StarClassId, id, cosmos.content, DEF_STAR_CLASS)
        for (int i = 0; i < 600; i++) {
            Planetary system;
            const char *class = star_class_get(cosmos.content, id)->key;
            planetary_generate(&system, cosmos,
                               sky_location(cosmos, class, zones[i % 3], id.n * 600 + i), 0);
            for (int n = 0; n < system.count; n++, orbs++)
                inspect(cosmos, &system, &system.orbs[n]);
        }
    return orbs;
}

static bool is(Cosmos cosmos, const Orb *orb, const char *type)
{
    return strcmp(planet_type_get(cosmos.content, orb->type)->key, type) == 0;
}

static void inspect_climate(Cosmos cosmos, const Planetary *system, const Orb *orb)
{
    if (is(cosmos, orb, "terran") || is(cosmos, orb, "ocean"))
        assert_between(orb->surface, 250, 340);
    if (is(cosmos, orb, "ice"))
        assert_between(orb->surface, 3, 273);
    if (is(cosmos, orb, "lava"))
        assert_between(orb->surface, 700, 3000);
    if (is(cosmos, orb, "ice_giant"))
        assert_int_equal(orb->giant == GIANT_WARM_NEPTUNE,
                         orb->orbit.distance < 2.7 * sqrt(system->star.luminosity));
    assert_false(is(cosmos, orb, "organic") || is(cosmos, orb, "city"));
    assert_in_range(orb->bio, 1, 100);

    /* The surface is never cooler than its own sunlight, albedo and air would make it. */
    double sunlit = orb->equilibrium * pow(physics_greenhouse(orb->pressure), .25);
    assert_between(orb->surface, sunlit * .999, 5000);
    if (orb->water > 0)
        assert_near(orb->surface, sunlit, .01);
}

SKY_TEST(every_planet_is_true_to_its_type_and_its_own_figures)
{
    assert_true(inspect_all(library, inspect_climate) > 20000);
}

static void inspect_orbit(Cosmos cosmos, const Planetary *system, const Orb *orb)
{
    const KeplerOrbit *orbit = &orb->orbit;
    double nearest = orbit->distance * (1 - orbit->eccentricity);
    assert_true(nearest > 2 * system->star.radius * SUN_RADIUS_AU);
    if (orb->moon) {
        assert_true(orb[-1].giant && orb[-1].slot == orb->slot && orb->mass < orb[-1].mass / 100);
    } else if (orb > system->orbs) {
        assert_true(orb[-1].slot < orb->slot);
        assert_true(orb[-1].orbit.distance * (1 + orb[-1].orbit.eccentricity) < nearest);
    }
    double formed = 0;
    for (const Orb *inner = system->orbs; inner <= orb; inner++)
        formed += planet_type_get(cosmos.content, inner->type)->from_disc ? inner->mass : 0;
    assert_between(formed, 0, system->star.disc * EARTHS_IN_SUN);
}

SKY_TEST(orbits_never_cross_and_planets_weigh_less_than_their_disc)
{
    assert_true(inspect_all(library, inspect_orbit) > 20000);
}

static void inspect_ground(Cosmos cosmos, const Planetary *system, const Orb *orb)
{
    Ground ground = ground_generate(cosmos, system->location, orb);
    assert_in_range(ground.count, 4, orb->giant ? 36 : 20);
    int roomy = 0;
    for (const Tract *tract = ground.items; tract < ground.items + ground.count; tract++) {
        const Terrain *terrain = terrain_get(cosmos.content, tract->terrain);
        assert_true(abs(tract->latitude) <= 90 && abs(tract->longitude) <= 180);
        assert_true(!terrain->living || orb->life >= LIFE_PLANTS);
        roomy += terrain->room > 0;
        assert_true(orb->water > 0 || strcmp(terrain->key, "ocean") != 0);
        if (is(cosmos, orb, "terran") && !orb->locked && orb->tilt < 40 &&
            strcmp(terrain->key, "frozen") == 0)
            assert_in_range(abs(tract->latitude), 40, 90);
    }
    assert_true(roomy > 0);
}

static const char *terrain_at(Cosmos cosmos, const Ground *ground, double north, double east)
{
    const double degree = M_PI / 180;
    const Tract *nearest = ground->items;
    double best = -1;
    for (const Tract *tract = ground->items; tract < ground->items + ground->count; tract++) {
        double cosine = sin(north * degree) * sin(tract->latitude * degree) +
                        cos(north * degree) * cos(tract->latitude * degree) *
                            cos((east - tract->longitude) * degree);
        nearest = cosine > best ? tract : nearest;
        best = fmax(best, cosine);
    }
    return terrain_get(cosmos.content, nearest->terrain)->key;
}

SKY_TEST(the_solar_system_is_in_the_same_cell_for_every_seed)
{
    for (int seed = 0; seed < 3; seed++) {
        Cosmos cosmos = sky_of(library, seed);
        Sector sector = {0};
        sector_generate(&sector, cosmos, (SectorAt){260, 0, 0});
        Location sun = sector.locations.items[0];
        sector_free(&sector);
        assert_true(sun.x == 25996 && sun.y == -8 && sun.z == 20);
        Planetary sol;
        planetary_generate(&sol, cosmos, sun, 0);
        assert_int_equal(sol.count, 8);
        assert_near(sol.star.luminosity, 1, 1e-6);
        assert_near(sol.orbs[2].orbit.period, 365.256, 1e-4);
        assert_near(sol.orbs[4].orbit.period, 4332.6, 1e-3);
        assert_near(sol.orbs[3].gravity, .379, .01);
        assert_true(sol.orbs[5].rings && sol.orbs[6].tilt == 98 && sol.orbs[2].moons == 1);
        Ground earth = ground_generate(cosmos, sun, &sol.orbs[2]);
        assert_string_equal(terrain_at(cosmos, &earth, 30, 31), "desert");    /* Cairo */
        assert_string_equal(terrain_at(cosmos, &earth, 28, 87), "mountains"); /* Everest */
        assert_string_equal(terrain_at(cosmos, &earth, -3, -60), "jungle");   /* Manaus */
        assert_string_equal(terrain_at(cosmos, &earth, 21, -158), "ocean");   /* Honolulu */
    }
}

SKY_TEST(regions_suit_their_planet)
{
    assert_true(inspect_all(library, inspect_ground) > 20000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dwarfs_between_the_knots_match_real_ones),
        cmocka_unit_test(slots_follow_their_table),
        cmocka_unit_test(stars_suit_their_zone),
        cmocka_unit_test(every_planet_is_true_to_its_type_and_its_own_figures),
        cmocka_unit_test(orbits_never_cross_and_planets_weigh_less_than_their_disc),
        cmocka_unit_test(regions_suit_their_planet),
        cmocka_unit_test(the_solar_system_is_in_the_same_cell_for_every_seed),
    };
    return cmocka_run_group_tests(tests, sky_set_up, sky_tear_down);
}
