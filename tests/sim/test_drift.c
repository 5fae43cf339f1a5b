/* The Drift, and those who sail it. */
#include "rules/war/drift.h"
#include "rules/war/force.h"
#include "sim/war/pirate.h"
#include "sim/war/sailing.h"
#include "support/realm.h"

#define HEARTH ((SystemId){1})
#define BORDER ((SystemId){2})
#define FRONTIER ((SystemId){3})
#define BEYOND ((SystemId){4})

static void the_field_tiles_and_moves(void **fixture)
{
    Realm *realm = *fixture;
    Weather now = weather_in(realm->state, 7), later = weather_in(realm->state, 17);
    Fixed tile = DRIFT_PERIOD * now.figures->cell, lowest = 0, highest = 0;
    int moved = 0;
    for (int i = -200; i < 200; i++) {
        Fixed x = FIXED(13) * i, y = FIXED(7) * i * i / 50, pressure = weather_pressure(&now, x, y);
        assert_int_equal(weather_pressure(&now, x + tile, y), pressure);
        assert_int_equal(weather_pressure(&now, x - 2 * tile, y + 3 * tile), pressure);
        assert_true(llabs(weather_pressure(&now, x + PERCENT(10), y) - pressure) < PERCENT(3));
        moved += llabs(weather_pressure(&later, x, y) - pressure) > PERCENT(5);
        lowest = MIN(lowest, pressure);
        highest = MAX(highest, pressure);
    }
    assert_true(moved > 300 && lowest < -PERCENT(40) && highest > PERCENT(40));
}

static void the_current_is_the_sum_over_eight_neighbours(void **fixture)
{
    Realm *realm = *fixture;
    Weather weather = weather_in(realm->state, 3);
    for (int i = 0; i < 50; i++) {
        double x = 11.0 * i, y = -5.0 * i, east = 0, north = 0;
        Fixed here = weather_pressure(&weather, fixed_from_double(x), fixed_from_double(y));
        for (int cell = 0; cell < 9; cell++) {
            int across = cell % 3 - 1, up = cell / 3 - 1;
            double unit = across && up ? 0.70710678 : 1, dx = across * unit, dy = up * unit;
            Fixed there = weather_pressure(&weather, fixed_from_double(x + 4 * dx),
                                           fixed_from_double(y + 4 * dy));
            east += dx * fixed_to_double(here - there);
            north += dy * fixed_to_double(here - there);
        }
        Current current = weather_current(&weather, fixed_from_double(x), fixed_from_double(y));
        assert_float_equal(fixed_to_double(current.x), east, 1e-4);
        assert_float_equal(fixed_to_double(current.y), north, 1e-4);
    }
}

static int months_to_sail(World *world, ForceId id, SystemId to)
{
    int months = 0;
    for (; !force_lies_at(force_get(&world->state, id), to) && months < 99; months++)
        force_sail(world, id, to);
    return months;
}

static void sailing_with_the_current_is_faster_than_against_it(void **fixture)
{
    World *world = world_of(*fixture, 1, 40);
    const State *state = &world->state;
    ForceId id = house_forces(state, (HouseId){1}).items[0];
    SystemId home = force_get(state, id)->system, far = home;
    EACH_ID(SystemId, system, state_ids(state, TABLE_SYSTEM)) {
        *sea_edit(world, system) = (Sea){.current_x = FIXED_ONE};
        far = llabs(system_get(state, system)->x - system_get(state, home)->x) >
                      llabs(system_get(state, far)->x - system_get(state, home)->x)
                  ? system
                  : far;
    }
    bool is_east = system_get(state, far)->x > system_get(state, home)->x;
    Fixed speed = force_edit(world, id)->speed = FIXED(5);
    int out = months_to_sail(world, id, far), back = months_to_sail(world, id, home);
    assert_true(is_east ? out < back : back < out);
    assert_int_equal(out, voyage_months(state, home, far, speed));
    assert_int_equal(back, voyage_months(state, far, home, speed));
    world_free(world);
}

static void pirates_go_round_a_storm_or_wait_for_it_to_pass(void **fixture)
{
    Realm *realm = *fixture;
    World *world = realm->world;
    ForceId id = pirates_gather(world, FRONTIER, 4);
    world_reindex(world);
    force_edit(world, id)->speed = FIXED(50);
    force_edit(world, id)->quarry = HEARTH;
    sea_edit(world, BORDER)->pressure = -FIXED(9);
    pirates_sail(world);
    assert_true(force_lies_at(force_get(realm->state, id), FRONTIER));

    /* This way is 160 light years, against 100 through the storm. */
    realm_join(realm, BEYOND, HEARTH, 60);
    for (int month = 0; month < 2; month++)
        pirates_sail(world);
    assert_true(force_lies_at(force_get(realm->state, id), BEYOND));
    for (int month = 0; month < 2; month++)
        pirates_sail(world);
    assert_true(force_lies_at(force_get(realm->state, id), HEARTH));
    assert_fixed(force_get(realm->state, id)->damage, 0);
}

static void a_hazard_is_passed_only_if_the_way_round_is_too_long(void **fixture)
{
    Realm *realm = *fixture;
    Course course = {0};
    realm_join(realm, HEARTH, FRONTIER, 200);

    /* The way round is two months longer, and each month is worth 4% of a hull. */
    sea_edit(realm->world, BORDER)->hazard = PERCENT(7);
    assert_true(course_plot(&course, realm->state, HEARTH, FRONTIER, FIXED(50)));
    assert_fixed(course.months, 2);
    sea_edit(realm->world, BORDER)->hazard = PERCENT(9);
    assert_true(course_plot(&course, realm->state, HEARTH, FRONTIER, FIXED(50)));
    assert_fixed(course.months, 4);
    assert_fixed(course.hazard, 0);
    ARRAY_FREE(&course.stops);
}

static void a_storm_damages_ships_that_have_no_port_and_clouds_hide_them(void **fixture)
{
    Realm *realm = *fixture;
    ForceId ours = realm_fleet(realm, AUREL, 10), theirs = realm_fleet(realm, OKORO, 10);
    force_edit(realm->world, theirs)->system = force_edit(realm->world, theirs)->station = HEARTH;
    assert_int_equal(force_get(&realm_snapshot(realm, AUREL)->state, theirs)->system.n, HEARTH.n);

    sea_edit(realm->world, HEARTH)->pressure = -FIXED(9);
    forces_sail(realm->world);
    assert_fixed(force_get(realm->state, ours)->damage, 0);
    assert_fixed(force_get(realm->state, theirs)->damage, 0.1);
    assert_false(IS_KNOWN(force_get(&realm_snapshot(realm, AUREL)->state, theirs)->system.n));
    assert_int_equal(force_get(&realm_snapshot(realm, OKORO)->state, theirs)->system.n, HEARTH.n);
}

static void pirates_rob_an_unguarded_world_and_flee_a_stronger_force(void **fixture)
{
    Realm *realm = *fixture;
    ForceId id = pirates_gather(realm->world, FRONTIER, 4);
    world_reindex(realm->world);
    Event piracy = realm_await(realm, EVENT_PIRACY, 40);
    assert_int_equal(piracy.planet.n, FIEF.n);
    assert_true(piracy.piracy.crowns > 0 &&
                force_get(realm->state, id)->treasure >= piracy.piracy.crowns);

    realm_wait(realm, 2);
    int robberies = event_count(realm->state, EVENT_PIRACY);
    realm_fleet(realm, VARGA, 10);
    force_edit(realm->world, id)->quarry = BORDER;
    realm_wait(realm, 12);
    assert_int_equal(event_count(realm->state, EVENT_PIRACY), robberies);
    assert_int_equal(state_count(realm->state, TABLE_BATTLE), 0);
}

static void hunters_burn_a_haven_that_is_known_and_take_its_hoard(void **fixture)
{
    Realm *realm = *fixture;
    ForceId band = pirates_gather(realm->world, FRONTIER, 2);
    force_edit(realm->world, band)->treasure = FIXED(150);
    realm_fleet(realm, VARGA, 12);
    realm_order(realm, VARGA, "hunt with First Fleet of Varga");
    realm_wait(realm, 3);
    assert_int_equal(state_count(realm->state, TABLE_BATTLE), 0);

    haven_reveal(realm->world, FRONTIER, VARGA, (EventId){0});
    assert_fixed(realm_await(realm, EVENT_HAVEN_BURNT, 3).haven_burnt.crowns, 150);
    assert_fixed(house_get(realm->state, VARGA)->ledger[ENTRY_PLUNDER], 150);
    assert_true(force_is_gone(force_get(realm->state, band)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(the_field_tiles_and_moves),
        REALM_TEST(the_current_is_the_sum_over_eight_neighbours),
        cmocka_unit_test(sailing_with_the_current_is_faster_than_against_it),
        REALM_TEST(pirates_go_round_a_storm_or_wait_for_it_to_pass),
        REALM_TEST(a_hazard_is_passed_only_if_the_way_round_is_too_long),
        REALM_TEST(a_storm_damages_ships_that_have_no_port_and_clouds_hide_them),
        REALM_TEST(pirates_rob_an_unguarded_world_and_flee_a_stronger_force),
        REALM_TEST(hunters_burn_a_haven_that_is_known_and_take_its_hoard),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
