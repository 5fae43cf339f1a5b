/* Industry stands in regions, draws people there, and is lost with them. */
#include "rules/war/siege.h"
#include "rules/worlds/ground.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"
#include "rules/worlds/viceroy.h"
#include "sim/worlds/building.h"
#include "sim/worlds/hazard.h"
#include "sim/worlds/industry.h"
#include "sim/worlds/people.h"
#include "sim/worlds/survey.h"
#include "support/realm.h"

static const District *district_of(const Realm *realm, PlanetId planet, int index)
{
    return &planet_districts(realm->state, planet).items[index];
}

static void set_terrain(Realm *realm, RegionId region, const char *key)
{
    region_edit(realm->world, region)->terrain.n = realm_definition(realm, DEF_TERRAIN, key);
}

static void farms_go_to_good_soil_and_mines_to_the_mountains(void **fixture)
{
    Realm *realm = *fixture;
    RegionId city = {3}, country = {4};
    set_terrain(realm, city, "test_crags");
    assert_int_equal(planet_industry_site(realm->state, MARCH, PROFESSION_FARMER).n, country.n);
    assert_int_equal(planet_industry_site(realm->state, MARCH, PROFESSION_MINER).n, city.n);
    assert_int_equal(planet_industry_site(realm->state, MARCH, PROFESSION_MERCHANT).n, city.n);
}

static void people_move_because_farms_opened_over_there(void **fixture)
{
    Realm *realm = *fixture;
    set_terrain(realm, (RegionId){3}, "test_crags");
    realm_close_industry(realm, MARCH, PROFESSION_FARMER, 2);
    for (int level = 0; level < 2; level++) {
        planet_open_industry(realm->world, MARCH, PROFESSION_FARMER);
        region_raise_infrastructure(realm->world, (RegionId){4});
    }
    assert_int_equal(district_of(realm, MARCH, 1)->levels[PROFESSION_FARMER], 2);
    for (int month = 0; month < 36; month++)
        planet_grow(realm->world, MARCH);
    const Pop *city = planet_pops(realm->state, MARCH).items, *country = city + Profession_COUNT;
    assert_true(country[PROFESSION_FARMER].size > 2 * city[PROFESSION_FARMER].size);
    assert_true(country[PROFESSION_MERCHANT].size * 10 < city[PROFESSION_MERCHANT].size);
}

static void a_ruined_region_loses_the_industry_and_stores_that_stood_in_it(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(district_ruin(realm->world, district_of(realm, MARCH, 0), PERCENT(50)), 4);
    assert_int_equal(planet_get(realm->state, MARCH)->development, 4);
    assert_int_equal(realm_colony(realm, MARCH)->levels[PROFESSION_FARMER], 1);
    assert_fixed(realm_colony(realm, MARCH)->stock[GOOD_FOOD], 200);
    district_ruin(realm->world, district_of(realm, MARCH, 0), FIXED_ONE);
    assert_fixed(planet_farming(realm->state, MARCH, NULL), 10 * 4);
    assert_sound(realm->world);
}

static void large_cities_need_heavy_materials(void **fixture)
{
    Realm *realm = *fixture;
    assert_fixed(planet_need(realm->state, HOME, GOOD_HEAVY, NULL), 200 * (0.05 + 0.01));
    district_edit(realm->world, district_of(realm, HOME, 0))->infrastructure = INFRASTRUCTURE_CITY;
    planet_survey_housing(realm->world, HOME);
    assert_fixed(planet_need(realm->state, HOME, GOOD_HEAVY, NULL), 36 * 0.05);
}

static void a_viceroy_taxes_the_companies_where_the_people_are_restless(void **fixture)
{
    Realm *realm = *fixture;
    Colony *colony = realm_colony(realm, ABROAD);
    colony->workers[PROFESSION_MERCHANT] = 0;
    colony->wage = PERCENT(10);
    TaxChange change = viceroy_tax_change(realm->state, ABROAD);
    assert_true(change.income > 0 && !change.corporate);
    planet_edit(realm->world, ABROAD)->support = PERCENT(20);
    change = viceroy_tax_change(realm->state, ABROAD);
    assert_true(!change.income && change.corporate > 0);
}

static void a_viceroy_keeps_an_industry_that_has_lately_grown(void **fixture)
{
    Realm *realm = *fixture;
    realm_close_industry(realm, HOME, PROFESSION_FARMER, 2);
    planet_edit(realm->world, HOME)->development_cap = 6;
    realm_colony(realm, HOME)->kept_until[PROFESSION_MERCHANT] = 1;
    assert_int_not_equal(viceroy_next_level(realm->state, HOME).shrinking, PROFESSION_MERCHANT);
    realm_colony(realm, HOME)->famine = (EventId){1};
    assert_int_equal(viceroy_next_level(realm->state, HOME).shrinking, PROFESSION_MERCHANT);
}

static void agents_betray_a_world_to_their_own_besiegers(void **fixture)
{
    Realm *realm = *fixture;
    const District *city = district_of(realm, ABROAD, 0);
    Fixed defence = district_defence(realm->state, city, NULL),
          chance = surrender_chance(realm->state, ABROAD);
    house_place_agents(realm->world, AUREL, body_get(realm->state, ABROAD)->system, 3);
    realm_colony(realm, ABROAD)->besieger = VARGA;
    assert_int_equal(district_defence(realm->state, city, NULL), defence);
    realm_colony(realm, ABROAD)->besieger = AUREL;
    assert_int_equal(district_defence(realm->state, city, NULL), defence * 3 / 4);
    assert_int_equal(surrender_chance(realm->state, ABROAD), chance + PERCENT(10));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(farms_go_to_good_soil_and_mines_to_the_mountains),
        REALM_TEST(people_move_because_farms_opened_over_there),
        REALM_TEST(a_ruined_region_loses_the_industry_and_stores_that_stood_in_it),
        REALM_TEST(large_cities_need_heavy_materials),
        REALM_TEST(a_viceroy_taxes_the_companies_where_the_people_are_restless),
        REALM_TEST(a_viceroy_keeps_an_industry_that_has_lately_grown),
        REALM_TEST(agents_betray_a_world_to_their_own_besiegers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
