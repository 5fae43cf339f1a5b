/* What an astronomer would laugh at. The bounds here are the real world's, not the generator's. */
#include "cosmos/ground.h"
#include "cosmos/place.h"
#include "cosmos/selection.h"
#include "cosmos/sky.h"

static bool is(Cosmos cosmos, const Orb *orb, const char *type)
{
    return strcmp(planet_type_get(cosmos.content, orb->type)->key, type) == 0;
}

/* Antoine's equation, which the generator does not use. */
static double boiling_point(double bar)
{
    return 1810.94 / (8.14019 - log10(750.06 * bar)) - 244.485 + 273.15;
}

static void inspect_heat(Cosmos cosmos, const Star *star, const Orb *orb)
{
    const double venus = 1.91;
    if (is(cosmos, orb, "terran") || is(cosmos, orb, "ocean"))
        assert_between(orb->sunlight, 0, venus);
    if (is(cosmos, orb, "lava") && orb->equilibrium < 600)
        assert_int_not_equal(orb->heat, HEAT_NONE);
    if (orb->giant)
        return;
    if (orb->heat == HEAT_TIDAL)
        assert_true(orb->orbit.period < 20 && orb->orbit.eccentricity > .01);
    else if (orb->heat == HEAT_YOUTH)
        assert_between(star->age, 0, .1);
    else
        assert_between(orb->surface, 0,
                       1.01 * physics_surface(orb->equilibrium, 40, orb->pressure));
}

static void inspect_orb(Cosmos cosmos, const Planetary *system, const Orb *orb)
{
    inspect_heat(cosmos, &system->star, orb);
    if (orb->water > 0)
        assert_between(orb->surface, 0, boiling_point(orb->pressure) + 2);
    if (!orb->giant && orb->pressure > .001)
        assert_between(orb->surface, 45, 5000);
    if (orb->life)
        assert_true(orb->surface <= 395 && system->star.age >= .1);
    if (orb->life >= LIFE_PLANTS)
        assert_true(system->star.age >= .5 && orb->water > 0);
    assert_int_equal(orb->moon_trait.n != 0, orb->moons > 0);
}

static void inspect_stars(Cosmos cosmos, const Planetary *system)
{
    const Star *star = &system->star;
    const Content *content = cosmos.content;
    bool is_dead = star_class_get(content, star->star_class)->stage == STAR_REMNANT;
    for (int i = 0; i < star->companions; i++) {
        assert_true(system->companions[i].star_class.n && system->companions[i].spectrum.text[0]);
        assert_true(is_dead || system->companions[i].luminosity <= star->luminosity);
    }
    if (!star_influence(content, star).erupts)
        return;
    int32_t white_dwarf = content_find(content, DEF_STAR_CLASS, "D");
    assert_true(star->companions > 0);
    assert_int_not_equal(star->star_class.n == white_dwarf,
                         system->companions[0].star_class.n == white_dwarf);
}

static void inspect(Cosmos cosmos, const Planetary *system)
{
    inspect_stars(cosmos, system);
    const Orb *inner = NULL;
    for (const Orb *orb = system->orbs; orb < system->orbs + system->count; orb++) {
        if (!orb->observed)
            inspect_orb(cosmos, system, orb);
        if (orb->moon)
            continue;
        if (inner) {
            double near = inner->orbit.distance, far = orb->orbit.distance;
            double hill = cbrt((inner->mass + orb->mass) / EARTHS_IN_SUN / system->star.mass / 3) *
                          (near + far) / 2;
            assert_between((far - near) / hill, 3.5, INFINITY);
        }
        inner = orb;
    }
}

SKY_TEST(ten_thousand_systems_of_every_class_have_no_oddity)
{
    static const char *const zones[] = {"open_cluster", "arm", "halo"};
    Cosmos cosmos = sky_of(library, 11);
    int systems = 0, novas = 0, moons = 0, sub_neptunes = 0, giants = 0,
        heats[InnerHeat_COUNT] = {0};
    EACH_DEF(StarClassId, id, cosmos.content, DEF_STAR_CLASS)
        for (int i = 0; i < 600; i++) {
            Planetary system;
            const char *class = star_class_get(cosmos.content, id)->key;
            planetary_generate(&system, cosmos,
                               sky_location(cosmos, class, zones[i % 3], systems++), 0);
            inspect(cosmos, &system);
            novas += star_influence(cosmos.content, &system.star).erupts;
            for (const Orb *orb = system.orbs; orb < system.orbs + system.count; orb++) {
                moons += orb->moon;
                giants += orb->giant != GIANT_NONE;
                sub_neptunes += orb->giant && orb->radius < 3;
                heats[orb->heat] += !orb->giant;
            }
        }
    assert_true(systems >= 10000 && novas > 50 && moons > 50 && heats[HEAT_TIDAL] &&
                heats[HEAT_YOUTH]);
    assert_between((double)sub_neptunes / giants, .1, .5);
}

SKY_TEST(nor_has_a_charted_map_with_its_terraformed_worlds)
{
    enum { SYSTEMS = 600 };
    Cosmos cosmos = sky_of(library, 12);
    int gardens = 0;
    EACH_DEF(NeighbourhoodId, id, cosmos.content, DEF_NEIGHBOURHOOD) {
        Arena arena = {0};
        StarSelection chosen =
            selection_make(&arena, cosmos, place_of_neighbourhood(cosmos.content, id), SYSTEMS);
        for (const ChosenStar *star = chosen.stars; star < chosen.stars + SYSTEMS; star++) {
            Planetary system;
            planetary_generate(&system, cosmos, star->location, star->garden);
            inspect(cosmos, &system);
            gardens += star->garden > 0;
        }
        arena_free(&arena);
    }
    assert_true(gardens > 30);
    for (int i = 0; i < 300; i++) {
        Planetary young;
        planetary_generate(&young, cosmos, sky_location(cosmos, "G", "open_cluster", i), 80);
        inspect(cosmos, &young);
    }
}

static TypicalBody by_the_sun(double mass, double distance)
{
    return physics_typical_body((BodyQuery){mass, distance, 1, 1, -1, -1});
}

TEST(radius_has_no_jump_and_nothing_cools_toward_its_star)
{
    for (int step = 0; step < 330; step++)
        for (int halving = 0; halving < 8; halving++) {
            double mass = pow(1.03, step), distance = 2 * pow(.5, halving);
            assert_near(by_the_sun(1.03 * mass, distance).radius, by_the_sun(mass, distance).radius,
                        .06);
        }
    for (int step = 0; step < 800; step++) {
        double distance = 30 * pow(.99, step);
        TypicalBody outer = by_the_sun(318, distance), inner = by_the_sun(318, .99 * distance);
        assert_true(inner.equilibrium > outer.equilibrium && inner.surface > outer.surface);
    }
    /* K2-18 b, from the Open Exoplanet Catalogue. */
    assert_near(by_the_sun(8.6, 1).radius, 2.6, .15);
}

static double share_of(Cosmos cosmos, const Ground *ground, const char *terrain)
{
    int32_t n = content_find(cosmos.content, DEF_TERRAIN, terrain), count = 0;
    for (int i = 0; i < ground->count; i++)
        count += ground->items[i].terrain.n == n;
    return (double)count / ground->count;
}

SKY_TEST(good_terran_worlds_differ_in_character)
{
    Cosmos cosmos = sky_of(library, 13);
    int worlds = 0, open = 0, harsh = 0, mountainous = 0, arid = 0, wooded = 0;
    for (int i = 0; i < 4000; i++) {
        Planetary system;
        planetary_generate(&system, cosmos, sky_location(cosmos, "G", "arm", i), 0);
        for (const Orb *orb = system.orbs; orb < system.orbs + system.count; orb++) {
            if (!is(cosmos, orb, "terran") || orb->bio < FERTILE_BIO)
                continue;
            Ground ground = ground_generate(cosmos, system.location, orb);
            double mountains = share_of(cosmos, &ground, "mountains"),
                   desert = share_of(cosmos, &ground, "desert");
            worlds++;
            open += share_of(cosmos, &ground, "plains") + share_of(cosmos, &ground, "ocean") > .8;
            harsh += mountains + desert + share_of(cosmos, &ground, "frozen") > .6;
            mountainous += mountains > .5;
            arid += desert > .5;
            wooded +=
                share_of(cosmos, &ground, "forest") + share_of(cosmos, &ground, "jungle") > .5;
        }
    }
    assert_between((double)open / worlds, .1, .35);
    assert_between((double)harsh / worlds, .1, .35);
    assert_true(mountainous > worlds / 50 && arid > worlds / 50 && wooded > worlds / 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_systems_of_every_class_have_no_oddity),
        cmocka_unit_test(nor_has_a_charted_map_with_its_terraformed_worlds),
        cmocka_unit_test(radius_has_no_jump_and_nothing_cools_toward_its_star),
        cmocka_unit_test(good_terran_worlds_differ_in_character),
    };
    return cmocka_run_group_tests(tests, sky_set_up, sky_tear_down);
}
