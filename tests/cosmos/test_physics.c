/* The Solar System's figures are from NASA's Planetary Fact Sheets (D. R. Williams). */
#include "cosmos/sky.h"

TEST(rocky_worlds_have_their_real_radii)
{
    static const struct {
        double mass, core, ice, radius;
    } worlds[] = {
        {.055273, .7, 0, .38294},   /* Mercury */
        {.81499, .3, 0, .9499},     /* Venus */
        {1, .325, 0, 1},            /* Earth */
        {.10745, .3, 0, .53202},    /* Mars */
        {.0123, .02, 0, .2727},     /* the Moon */
        {.022524, .1, .4, .40414},  /* Titan */
        {.008035, .12, .08, .24499} /* Europa */
    };
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        Interior interior = {worlds[i].core, .005, worlds[i].ice};
        assert_near(physics_rock_radius(worlds[i].mass, interior), worlds[i].radius, .045);
    }
}

TEST(super_earths_follow_zeng)
{
    for (int mass = 1; mass <= 8; mass++)
        assert_near(physics_rock_radius(mass, EARTH_INTERIOR),
                    (1.07 - .21 * .325) * pow(mass, 1 / 3.7), .02);
}

TEST(giants_have_their_real_radii_and_swell_when_hot)
{
    assert_near(physics_giant_radius(317.83, .037), 10.973, .03);
    assert_near(physics_giant_radius(95.16, .011), 9.1402, .03);
    assert_near(physics_giant_radius(14.536, .003), 3.9809, .08);
    assert_near(physics_giant_radius(17.148, .001), 3.8647, .08);
    /* CoRoT-1 b, from the Open Exoplanet Catalogue. */
    assert_near(physics_giant_radius(327.4, 2707), 16.7, .1);
}

TEST(temperatures_match_venus_earth_and_mars)
{
    static const struct {
        double distance, albedo, pressure, equilibrium, surface;
    } worlds[] = {{.72333, .77, 92, 226.6, 737},
                  {1, .306, 1.014, 254, 288},
                  {1.52371, .25, .00636, 209.8, 210}};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        double bare = physics_equilibrium(pow(worlds[i].distance, -2), worlds[i].albedo);
        assert_near(bare, worlds[i].equilibrium, .002);
        assert_near(bare * pow(physics_greenhouse(worlds[i].pressure), .25), worlds[i].surface,
                    .01);
    }
    assert_near(physics_pressure_for(physics_greenhouse(7)), 7, 1e-5);
}

TEST(air_stays_on_earth_and_titan_but_not_on_mercury_or_the_moon)
{
    assert_between(physics_air_kept(1, 1, 1), 1, 1);
    assert_between(physics_air_kept(.0225, .404, .011), 1, 1);
    assert_between(physics_air_kept(.107, .532, .43), .01, .5);
    assert_between(physics_air_kept(.0553, .383, 6.67), 0, 0);
    assert_between(physics_air_kept(.0123, .273, 1), 0, 0);
}

TEST(earth_spins_freely_but_would_lock_to_a_red_dwarf)
{
    assert_near(physics_locking_time(1, 1, 1, 1), 200, .05);
    assert_between(physics_locking_time(1, 1, .05, .12), 0, .001);
}

TEST(a_typical_body_is_earth_or_jupiter_in_their_places)
{
    TypicalBody earth = physics_typical_body((BodyQuery){1, 1, 1, 1, -1, -1});
    assert_near(earth.radius, 1, .01);
    assert_near(earth.surface, 288, .01);
    assert_near(earth.period, 365.256, 1e-5);
    TypicalBody jupiter = physics_typical_body((BodyQuery){317.83, 5.20248, 1, 1, .343, -1});
    assert_near(jupiter.equilibrium, 109.9, .002);
    assert_near(jupiter.surface, 165, .15);
    assert_near(jupiter.period, 4332.589, .001);
}

TEST(blagg_gives_the_eight_planets)
{
    static const struct {
        int n;
        double distance;
    } planets[] = {{-2, .3871}, {-1, .7233}, {0, 1},      {1, 1.5237},
                   {3, 5.2025}, {4, 9.5415}, {5, 19.188}, {6, 30.07}};
    for (int i = 0; i < COUNT_OF(planets); i++)
        assert_near(.4162 * orbit_blagg(planets[i].n, 112.4), planets[i].distance, .004);
}

TEST(the_suns_zones_are_as_published)
{
    HabitableZone zone = orbit_habitable_zone(1, 5780);
    assert_near(zone.inner, .95, .001);
    assert_near(zone.outer, 1.676, .001);
    assert_near(orbit_frost_line(4), 5.4, 1e-9);
}

TEST(an_orbit_follows_keplers_equation)
{
    KeplerOrbit orbit = {.distance = 2, .eccentricity = .5, .period = 100};
    assert_near(orbit_position(&orbit, 0).x, 1, 1e-5);
    assert_near(-orbit_position(&orbit, -50).x, 3, 1e-5);
    /* The eccentric anomaly is a right angle when the mean one is pi/2 - e. */
    double day = 100 * (.25 - .5 / (2 * M_PI));
    assert_near(orbit_position(&orbit, day).y, sqrt(3), 1e-5);
    orbit.inclination = orbit.node = 90;
    OrbitPoint point = orbit_position(&orbit, day);
    assert_near(point.z, sqrt(3), 1e-5);
    assert_near(-point.y, 1, 1e-5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rocky_worlds_have_their_real_radii),
        cmocka_unit_test(super_earths_follow_zeng),
        cmocka_unit_test(giants_have_their_real_radii_and_swell_when_hot),
        cmocka_unit_test(temperatures_match_venus_earth_and_mars),
        cmocka_unit_test(air_stays_on_earth_and_titan_but_not_on_mercury_or_the_moon),
        cmocka_unit_test(earth_spins_freely_but_would_lock_to_a_red_dwarf),
        cmocka_unit_test(a_typical_body_is_earth_or_jupiter_in_their_places),
        cmocka_unit_test(blagg_gives_the_eight_planets),
        cmocka_unit_test(the_suns_zones_are_as_published),
        cmocka_unit_test(an_orbit_follows_keplers_equation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
