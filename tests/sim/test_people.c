/* Where people live and move, and what becomes of the ground under them. */
#include "rules/stat.h"
#include "rules/worlds/building.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"
#include "rules/worlds/trouble.h"
#include "sim/worlds/building.h"
#include "sim/worlds/hazard.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/industry.h"
#include "sim/worlds/migration.h"
#include "sim/worlds/people.h"
#include "sim/worlds/province.h"
#include "sim/worlds/support.h"
#include "support/realm.h"

static int64_t people_of_district(const Realm *realm, PlanetId planet, int district)
{
    return district_population(
        &planet_pops(realm->state, planet).items[(ptrdiff_t)district * Profession_COUNT]);
}

static void set_infrastructure(Realm *realm, PlanetId planet, int district, Infrastructure level)
{
    district_edit(realm->world, &planet_districts(realm->state, planet).items[district])
        ->infrastructure = level;
    planet_survey_housing(realm->world, planet);
    planet_take_census(realm->world, planet);
}

static void people_move_to_a_better_world_of_their_own_realm(void **fixture)
{
    Realm *realm = *fixture;
    realm_colony(realm, MARCH)->unrest = PERCENT(60);
    realm_colony(realm, ABROAD)->unrest = PERCENT(60);
    people_migrate(realm->world);

    /* Home is better by 0.3, less 0.05 for the trouble of moving. */
    assert_int_equal(realm_colony(realm, MARCH)->departed, 250000);
    assert_int_equal(realm_colony(realm, HOME)->arrived, 250000);
    assert_int_equal(realm_colony(realm, ABROAD)->departed, 0);
}

static void people_leave_a_crowded_region_and_only_then_the_planet(void **fixture)
{
    Realm *realm = *fixture;
    body_edit(realm->world, MARCH)->industry = PERCENT(1);
    planet_raise_infrastructure(realm->world, MARCH);
    set_infrastructure(realm, MARCH, 1, INFRASTRUCTURE_MEGALOPOLIS);
    set_infrastructure(realm, MARCH, 0, INFRASTRUCTURE_LARGE_CITY);
    int64_t left = 0;
    for (int month = 0; month < 12; month++) {
        planet_grow(realm->world, MARCH);
        realm_colony(realm, MARCH)->departed = 0;
    }
    assert_true(people_of_district(realm, MARCH, 0) < 70000000 &&
                people_of_district(realm, MARCH, 1) > 30000000);
    people_migrate(realm->world);
    left = realm_colony(realm, MARCH)->departed;
    assert_int_equal(left, 0);

    set_infrastructure(realm, MARCH, 1, INFRASTRUCTURE_OUTPOST);
    int64_t before = planet_get(realm->state, MARCH)->population;
    for (int month = 0; month < 6; month++) {
        realm_wait(realm, 1);
        left += realm_colony(realm, MARCH)->departed;
    }
    assert_true(left > 1000000 && planet_get(realm->state, MARCH)->population < before);
}

/* Returns those who came in two years, with work and room for twenty million. */
static int64_t settle_and_hire(Realm *realm, int bio)
{
    planet_edit(realm->world, WILD)->bio = bio;
    planet_settle(realm->world, WILD, AUREL, 2000000);
    set_infrastructure(realm, WILD, 0, INFRASTRUCTURE_LARGE_CITY);
    planet_open_industry(realm->world, WILD, PROFESSION_MINER);
    world_reindex(realm->world);
    provinces_draw(realm->world);
    realm_colony(realm, MARCH)->income_tax = PERCENT(30);
    int64_t came = 0;
    for (int month = 0; month < 24; month++) {
        realm_wait(realm, 1);
        came += realm_colony(realm, WILD)->arrived;
    }
    return came;
}

static void a_remote_hostile_outpost_cannot_hire_even_at_top_wages(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(settle_and_hire(realm, 1), 0);
    assert_true(troubles_include(planet_troubles(realm->state, WILD), TROUBLE_LABOUR));

    /* Twice the fair wage is all that money can do. */
    realm_colony(realm, WILD)->wage = FIXED(50);
    people_migrate(realm->world);
    assert_int_equal(realm_colony(realm, WILD)->arrived, 0);
}

static void a_garden_as_remote_can(void **fixture)
{
    Realm *realm = *fixture;
    planet_edit(realm->world, MARCH)->support = 0;
    realm_character(realm, "Eve Aurel")->skill[SKILL_CHARM] = 1;
    assert_true(settle_and_hire(realm, 100) > 0);
}

static void a_full_world_builds_and_one_without_materials_decays(void **fixture)
{
    Realm *realm = *fixture;
    planet_repopulate(realm->world, HOME, 170000000, 0);
    body_edit(realm->world, ABROAD)->industry = 0;
    realm_colony(realm, ABROAD)->stock[GOOD_BASIC] = 0;

    Event decay = realm_await(realm, EVENT_REGION_DECAYED, 9);
    assert_int_equal(decay.month, 4);
    assert_int_equal(decay.planet.n, ABROAD.n);
    assert_int_equal(realm_colony(realm, ABROAD)->safe_population, 120000000);
    assert_true(realm_colony(realm, HOME)->safe_population > 200000000);
    assert_int_equal(realm_colony(realm, MARCH)->safe_population, 200000000);
}

static void arms_pay_and_raise_troops_and_erode_the_bio_rating(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue name on March as test_arsenal");
    realm_wait(realm, 1 + 12);
    assert_int_equal(planet_get(realm->state, MARCH)->bio, 50 - 3);
    assert_int_equal(event_count(realm->state, EVENT_BIO_FELL), 3);
    assert_true(realm_colony(realm, MARCH)->ledger[ENTRY_ARMS] > FIXED(9) &&
                realm_colony(realm, MARCH)->troops > FIXED(6));
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_POLLUTION);
    assert_int_equal(planet_get(realm->state, HOME)->bio, 50);
}

static void the_base_games_military_production_erodes_it_too(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue name on March as military_production");
    realm_await(realm, EVENT_BIO_FELL, 48);
    assert_true(realm_colony(realm, MARCH)->unrest >
                realm_colony(realm, HOME)->unrest + PERCENT(5));
}

static void a_quake_kills_and_levels_a_region(void **fixture)
{
    Realm *realm = *fixture;
    body_edit(realm->world, ABROAD)->tectonics = TECTONICS_VIOLENT;
    Event quake = realm_await(realm, EVENT_QUAKE, 1);
    assert_in_range(quake.quake.dead, 10020000 - 4, 10020000 + 4); /* seven cohorts round */
    assert_int_equal(quake.quake.infrastructure, INFRASTRUCTURE_SUPER_CITY);
    assert_int_equal(planet_trouble(realm->state, ABROAD), TROUBLE_RUIN);
}

static void a_ruin_is_blamed_on_what_wrecked_the_world_and_not_on_a_later_slight(void **fixture)
{
    Realm *realm = *fixture;
    EventId wreck = realm_act(realm, AUREL, "flatter Ada Varga", EVENT_ACTION).id,
            slight = realm_act(realm, AUREL, "insult Ada Varga", EVENT_ACTION).id;
    planet_lay_waste(realm->world, HOME, -PERCENT(5), wreck);
    planet_gain_goodwill(realm->world, HOME, -PERCENT(1), slight);
    assert_int_equal(realm_colony(realm, HOME)->blow.n, wreck.n);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_ruin_is_blamed_on_what_wrecked_the_world_and_not_on_a_later_slight),
        REALM_TEST(people_move_to_a_better_world_of_their_own_realm),
        REALM_TEST(people_leave_a_crowded_region_and_only_then_the_planet),
        REALM_TEST(a_remote_hostile_outpost_cannot_hire_even_at_top_wages),
        REALM_TEST(a_garden_as_remote_can),
        REALM_TEST(a_full_world_builds_and_one_without_materials_decays),
        REALM_TEST(arms_pay_and_raise_troops_and_erode_the_bio_rating),
        REALM_TEST(the_base_games_military_production_erodes_it_too),
        REALM_TEST(a_quake_kills_and_levels_a_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
