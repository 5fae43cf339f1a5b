/* Each expected value is worked out by hand, from support/realm.h and the pinned figures. */
#include "rules/stat.h"
#include "rules/worlds/building.h"
#include "rules/worlds/economy.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/people.h"
#include "support/realm.h"

static Fixed stat_of(const Realm *realm, PlanetId planet, Stat stat)
{
    return planet_stat(realm->state, AUREL, planet, stat, NULL);
}

static void output_is_workers_times_yield_on_ordinary_ground(void **fixture)
{
    Realm *realm = *fixture;
    Fixed output[Good_COUNT];
    planet_output(realm->state, HOME, output);
    assert_fixed(output[GOOD_FOOD], 25 * 4);
    assert_fixed(output[GOOD_ENERGY], 10 * 6);
    assert_fixed(output[GOOD_BASIC], 10 * 5 * 0.6);
    assert_fixed(output[GOOD_RARE], 10 * 5 * 0.1);
    assert_fixed(stat_of(realm, HOME, STAT_BUILDING), 10 * 2);
    assert_fixed(planet_need(realm->state, HOME, GOOD_ENERGY), 50);
}

static void output_follows_the_ground_and_suffers_from_strikes_and_shortages(void **fixture)
{
    Realm *realm = *fixture;
    Planet *planet = planet_edit(realm->world, HOME);
    body_edit(realm->world, HOME)->industry = FIXED(2);
    body_edit(realm->world, HOME)->richness[GOOD_ENERGY] = 100;
    planet->bio = 8;
    planet->unrest = PERCENT(50);
    planet->shortage[GOOD_ENERGY] = FIXED_ONE;
    planet->shortage[GOOD_BASIC] = PERCENT(75);

    /* The root of 8/50 is 0.4. Strikes leave 0.8, and blackouts 0.7. */
    assert_fixed(stat_of(realm, HOME, STAT_FARMING), 100 * (0.25 + 0.75 * 0.4) * 0.8);
    assert_fixed(stat_of(realm, HOME, STAT_ENERGY), 60 * 1.5 * 0.8);
    assert_fixed(stat_of(realm, HOME, STAT_MINING), 50 * 2 * 0.7 * 0.8);
    assert_fixed(stat_of(realm, HOME, STAT_BUILDING), 20 * 2 * 0.75 * 0.7 * 0.8);
    assert_fixed(stat_of(realm, HOME, STAT_COMMERCE), 72 * 0.7 * 0.8);
}

static void revenue_is_tax_on_earnings_less_services_and_upkeep(void **fixture)
{
    Realm *realm = *fixture;
    assert_fixed(planet_earnings(realm->state, HOME), 64 + 72);
    assert_fixed(stat_of(realm, HOME, STAT_REVENUE), 136 * 0.2 - 100 * 0.1 - 6 * 0.5);
}

static void effects_add_then_scale_then_cap_in_whatever_order_they_are_listed(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Ben Aurel")->trait[TRAIT_SECOND].n =
        realm_definition(realm, DEF_TRAIT, "test_thrifty");
    Breakdown why = {0};
    assert_fixed(planet_mining(realm->state, HOME, &why), 115);
    assert_int_equal(why.count, 5);
    assert_int_equal(why.items[2].kind, TERM_VICEROY_TRAIT);
    assert_fixed(why.items[2].amount, 10);
    assert_fixed(why.items[3].amount, 2);
    assert_int_equal(why.items[4].operation, OPERATION_MIN);
    ARRAY_FREE(&why);
}

static void the_ground_that_people_live_on_sets_climate_and_defence(void **fixture)
{
    Realm *realm = *fixture;
    region_edit(realm->world, planet_districts(realm->state, MARCH).items[0].region)->terrain.n =
        realm_definition(realm, DEF_TERRAIN, "test_crags");
    /* Bio 50 feels like 30, thirty points short of pleasant. */
    assert_fixed(stat_of(realm, MARCH, STAT_SUPPORT_TARGET), 0.5 - 0.03);
    assert_fixed(stat_of(realm, MARCH, STAT_DEFENCE), 5 * 0.02 + 0.5 / 2);
}

static void a_stars_trait_acts_on_its_own_worlds(void **fixture)
{
    Realm *realm = *fixture;
    system_edit(realm->world, body_get(realm->state, HOME)->system)->second_trait.n =
        realm_definition(realm, DEF_STAR_TRAIT, "test_flicker");
    assert_fixed(stat_of(realm, HOME, STAT_FARMING), 25 * 4 * 0.75);
    assert_fixed(stat_of(realm, FIEF, STAT_FARMING), 25 * 4);
}

static void support_weighs_presence_distance_and_neglect(void **fixture)
{
    Realm *realm = *fixture;
    /* Bio 50 is ten points short of pleasant, which costs 0.01. */
    assert_fixed(stat_of(realm, MARCH, STAT_SUPPORT_TARGET), 0.49);
    assert_fixed(stat_of(realm, HOME, STAT_SUPPORT_TARGET), 0.49 + 0.1);
    assert_fixed(stat_of(realm, FIEF, STAT_SUPPORT_TARGET), 0.49 - 0.1 * 50 / 100);
    world_game(realm->world)->month = 24 + 10;
    assert_fixed(stat_of(realm, MARCH, STAT_SUPPORT_TARGET), 0.49 - 0.2 * 10 / 40);
    world_game(realm->world)->month = 24 + 90;
    assert_fixed(stat_of(realm, MARCH, STAT_SUPPORT_TARGET), 0.49 - 0.2);
}

static void hunger_and_crowding_tell_on_support_unrest_and_growth(void **fixture)
{
    Realm *realm = *fixture;
    Planet *planet = planet_edit(realm->world, MARCH);
    assert_fixed(stat_of(realm, MARCH, STAT_GROWTH), 0.002);
    assert_fixed(stat_of(realm, MARCH, STAT_DESIRABILITY), 0.49 + 0.5 / 2);

    district_edit(realm->world, planet_districts(realm->state, MARCH).items)->safe_population =
        80000000;
    planet->shortage[GOOD_FOOD] = PERCENT(10);
    planet->support = PERCENT(30);
    planet->wage = PERCENT(150);
    assert_fixed(stat_of(realm, MARCH, STAT_CROWDING), 0.2);
    assert_fixed(stat_of(realm, MARCH, STAT_SUPPORT_TARGET), 0.49 - 0.09 - 0.1 + 0.2 * 0.5);
    assert_fixed(stat_of(realm, MARCH, STAT_UNREST_TARGET), 0.05 + 2 * 0.1 + 0.8 * 0.1);
    assert_fixed(stat_of(realm, MARCH, STAT_GROWTH), 0.002 - 0.02 * 0.1 - 0.01 * 0.2);

    planet->shortage[GOOD_FOOD] = FIXED_ONE;
    assert_fixed(stat_of(realm, MARCH, STAT_SUPPORT_TARGET), 0);
    assert_fixed(stat_of(realm, MARCH, STAT_UNREST_TARGET), 1);
}

static void a_world_names_its_worst_trouble(void **fixture)
{
    Realm *realm = *fixture;
    Planet *planet = planet_edit(realm->world, MARCH);
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_NONE);
    planet->tended = -25;
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_NEGLECT);
    planet->support = PERCENT(30);
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_DISAFFECTION);
    planet->used[GOOD_FOOD] = FIXED(70);
    assert_int_equal(planet_food_months(planet), 4);
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_FOOD_FALLING);
    planet->shortage[GOOD_FOOD] = 1;
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_HUNGER);
}

static void a_viceroy_staffs_for_needs_and_leaves_the_rest_to_trade(void **fixture)
{
    Realm *realm = *fixture;
    Fixed plan[Profession_COUNT];
    planet_output(realm->state, HOME, planet_edit(realm->world, HOME)->made);
    planet_plan(realm->state, HOME, plan);
    assert_fixed(plan[PROFESSION_FARMER], 0.25 * 120 / 100);
    assert_fixed(plan[PROFESSION_MINER], 0.1 * 24 / 30);
    assert_fixed(plan[PROFESSION_TECHNICIAN], 0.1 * 60 / 60);
    assert_fixed(plan[PROFESSION_MERCHANT], 1 - 0.3 - 0.08 - 0.1 - 0.1 - 0.09);
}

static void size_and_bio_rating_set_the_room_to_build(void **fixture)
{
    Realm *realm = *fixture;
    RegionId second = {2};
    assert_fixed(stat_of(realm, HOME, STAT_DEVELOPMENT_CAP), 4 * 2);
    assert_int_equal(planet_room_to_build(realm->state, HOME), 2);
    assert_int_equal(planet_building_site(realm->state, HOME).n, second.n);
    assert_fixed(region_building_cost(realm->state, second, INFRASTRUCTURE_OUTPOST), (14 - 4) * 10);

    planet_edit(realm->world, HOME)->bio = 100;
    assert_fixed(stat_of(realm, HOME, STAT_DEVELOPMENT_CAP), 4 * 2 * 1.5);
    assert_int_equal(region_safe_population(realm->state, second, INFRASTRUCTURE_TOWN), 21000000);
    planet_edit(realm->world, HOME)->development_cap = 6;
    assert_int_equal(planet_building_site(realm->state, HOME).n, 0);
}

static void adm_comes_from_size_clerks_viceroy_and_capital_and_orders_use_it_up(void **fixture)
{
    Realm *realm = *fixture;
    assert_fixed(stat_of(realm, MARCH, STAT_ADM), 2 + 0.5 + 3 / 3.0 + 0.2 * 5);
    assert_fixed(stat_of(realm, HOME, STAT_ADM), 4.5 + 4);
    realm_order(realm, AUREL, "issue plough on Home");
    realm_order(realm, AUREL, "issue scout on Wild");
    assert_int_equal(planet_adm_free(realm->state, AUREL, HOME), 9 - 3 - 1);
}

static void a_stat_is_unknown_to_those_who_may_not_see_it(void **fixture)
{
    Realm *realm = *fixture;
    assert_fixed(stat_of(realm, ABROAD, STAT_POPULATION), 100);
    assert_fixed(stat_of(realm, ABROAD, STAT_BIO), 50);
    assert_fixed(stat_of(realm, WILD, STAT_SCAN), 0);
    assert_false(IS_KNOWN(stat_of(realm, ABROAD, STAT_UNREST)));
    assert_false(IS_KNOWN(stat_of(realm, WILD, STAT_BIO)));
    assert_false(IS_KNOWN(planet_stat(realm->state, VARGA, HOME, STAT_REVENUE, NULL)));
    assert_false(IS_KNOWN(planet_stat(realm->state, (HouseId){0}, WILD, STAT_ADM, NULL)));
    assert_false(IS_KNOWN(house_stat(realm->state, AUREL, VARGA, STAT_INCOME, NULL)));
}

static void a_foreign_development_cap_is_the_same_in_a_snapshot_as_in_the_world(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, OKORO, "issue zoning on Abroad");
    realm_wait(realm, 1);
    const State *known = &realm_view(realm, AUREL)->state;
    assert_fixed(stat_of(realm, ABROAD, STAT_DEVELOPMENT_CAP), 8 + 5);
    assert_fixed(planet_stat(known, AUREL, ABROAD, STAT_DEVELOPMENT_CAP, NULL), 8 + 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(output_is_workers_times_yield_on_ordinary_ground),
        REALM_TEST(output_follows_the_ground_and_suffers_from_strikes_and_shortages),
        REALM_TEST(revenue_is_tax_on_earnings_less_services_and_upkeep),
        REALM_TEST(effects_add_then_scale_then_cap_in_whatever_order_they_are_listed),
        REALM_TEST(the_ground_that_people_live_on_sets_climate_and_defence),
        REALM_TEST(a_stars_trait_acts_on_its_own_worlds),
        REALM_TEST(support_weighs_presence_distance_and_neglect),
        REALM_TEST(hunger_and_crowding_tell_on_support_unrest_and_growth),
        REALM_TEST(a_world_names_its_worst_trouble),
        REALM_TEST(a_viceroy_staffs_for_needs_and_leaves_the_rest_to_trade),
        REALM_TEST(size_and_bio_rating_set_the_room_to_build),
        REALM_TEST(adm_comes_from_size_clerks_viceroy_and_capital_and_orders_use_it_up),
        REALM_TEST(a_stat_is_unknown_to_those_who_may_not_see_it),
        REALM_TEST(a_foreign_development_cap_is_the_same_in_a_snapshot_as_in_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
