/* Each expected value is worked out by hand, from support/realm.h and the pinned figures. */
#include "rules/stat.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/building.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"
#include "rules/worlds/trouble.h"
#include "rules/worlds/viceroy.h"
#include "sim/worlds/building.h"
#include "sim/worlds/industry.h"
#include "sim/worlds/people.h"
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
    assert_fixed(stat_of(realm, HOME, STAT_ENERGY_NEED), 50);
    assert_fixed(stat_of(realm, HOME, STAT_BASIC_NEED), 200 * 0.1 + 10 * 0.5);
}

static void output_follows_the_ground_and_suffers_from_strikes_and_shortages(void **fixture)
{
    Realm *realm = *fixture;
    Planet *planet = planet_edit(realm->world, HOME);
    body_edit(realm->world, HOME)->industry = FIXED(2);
    body_edit(realm->world, HOME)->richness[GOOD_ENERGY] = 100;
    planet->bio = 8;
    Colony *colony = realm_colony(realm, HOME);
    colony->unrest = PERCENT(50);
    colony->shortage[GOOD_ENERGY] = FIXED_ONE;
    colony->shortage[GOOD_BASIC] = PERCENT(75);

    /* The root of 8/50 is 0.4. Strikes leave 0.8, and blackouts 0.7. */
    assert_fixed(stat_of(realm, HOME, STAT_FARMING), 100 * (0.25 + 0.75 * 0.4) * 0.8);
    assert_fixed(stat_of(realm, HOME, STAT_ENERGY), 60 * 1.5 * 0.8);
    assert_fixed(stat_of(realm, HOME, STAT_MINING), 50 * 2 * 0.7 * 0.8);
    assert_fixed(stat_of(realm, HOME, STAT_BUILDING), 20 * 2 * 0.75 * 0.7 * 0.8);
    assert_fixed(stat_of(realm, HOME, STAT_COMMERCE), 64 * 0.7 * 0.8);
}

static void revenue_is_tax_on_earnings_less_services_and_upkeep(void **fixture)
{
    Realm *realm = *fixture;
    assert_fixed(stat_of(realm, HOME, STAT_REVENUE), 100 * 0.2 + 64 * 0.25 - 100 * 0.1 - 8 * 0.5);

    /* Ten points more on companies drives away a tenth of the trade. */
    realm_colony(realm, HOME)->corporate_tax = PERCENT(35);
    body_edit(realm->world, HOME)->tectonics = TECTONICS_VIOLENT;
    assert_fixed(stat_of(realm, HOME, STAT_REVENUE), 20 + 64 * 0.9 * 0.35 - 10 - 4 * 2);
}

static void two_worlds_of_one_bio_rating_yield_differently_through_their_regions(void **fixture)
{
    Realm *realm = *fixture;
    region_edit(realm->world, planet_districts(realm->state, MARCH).items[0].region)->terrain.n =
        realm_definition(realm, DEF_TERRAIN, "test_crags");
    planet_survey_ground(realm->world, MARCH);
    assert_int_equal(stat_of(realm, MARCH, STAT_BIO), stat_of(realm, HOME, STAT_BIO));
    assert_fixed(stat_of(realm, HOME, STAT_FARMING), 100);
    /* Half is the ground that the farms stand on, and half the mean of the world. */
    assert_fixed(stat_of(realm, MARCH, STAT_FARMING), 100 * (0.5 + 0.75) / 2);
    assert_fixed(stat_of(realm, HOME, STAT_MINING), 50);
    assert_fixed(stat_of(realm, MARCH, STAT_MINING), 50 * (1.4 + 1.2) / 2);
}

static void only_those_with_a_post_work_and_earn(void **fixture)
{
    Realm *realm = *fixture;
    realm_close_industry(realm, HOME, PROFESSION_FARMER, 2);
    planet_take_census(realm->world, HOME);
    assert_fixed(stat_of(realm, HOME, STAT_FARMING), 10 * 4);
    assert_fixed(stat_of(realm, HOME, STAT_UNEMPLOYMENT), 0.15);
    assert_fixed(realm_colony(realm, HOME)->wage, 0.85);
}

static void a_secondary_designation_does_half_as_much(void **fixture)
{
    Realm *realm = *fixture;
    int32_t granary = realm_definition(realm, DEF_DESIGNATION, "test_granary");
    realm_colony(realm, HOME)->designation[DESIGNATION_PRIMARY].n = granary;
    realm_colony(realm, MARCH)->designation[DESIGNATION_SECOND].n = granary;
    assert_fixed(stat_of(realm, HOME, STAT_FARMING), 150);
    assert_fixed(stat_of(realm, MARCH, STAT_FARMING), 125);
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
    planet_take_census(realm->world, MARCH);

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
    Colony *colony = realm_colony(realm, MARCH);
    assert_fixed(stat_of(realm, MARCH, STAT_GROWTH), 0.002);
    assert_fixed(stat_of(realm, MARCH, STAT_DESIRABILITY), 0.49 + 0.5 / 4);

    colony->unhoused = 20000000;
    colony->shortage[GOOD_FOOD] = PERCENT(10);
    colony->wage = PERCENT(150);
    planet_edit(realm->world, MARCH)->support = PERCENT(30);
    assert_fixed(stat_of(realm, MARCH, STAT_CROWDING), 0.2);
    assert_fixed(stat_of(realm, MARCH, STAT_SUPPORT_TARGET), 0.49 - 0.09 - 0.1 + 0.2 * 0.5);
    assert_fixed(stat_of(realm, MARCH, STAT_UNREST_TARGET), 0.05 + 2 * 0.1 + 0.8 * 0.1);
    assert_fixed(stat_of(realm, MARCH, STAT_GROWTH), 0.002 - 0.02 * 0.1 - 0.01 * 0.2);

    colony->shortage[GOOD_FOOD] = FIXED_ONE;
    assert_fixed(stat_of(realm, MARCH, STAT_SUPPORT_TARGET), 0);
    assert_fixed(stat_of(realm, MARCH, STAT_UNREST_TARGET), 1);
}

static void newcomers_lift_support_and_ease_unrest(void **fixture)
{
    Realm *realm = *fixture;
    realm_colony(realm, MARCH)->newcomers = PERCENT(3);
    assert_fixed(stat_of(realm, MARCH, STAT_SUPPORT_TARGET), 0.49 + 0.03);
    assert_fixed(stat_of(realm, MARCH, STAT_UNREST_TARGET), 0.05 - 0.03);
}

static void a_world_names_its_worst_trouble(void **fixture)
{
    Realm *realm = *fixture;
    Colony *colony = realm_colony(realm, MARCH);
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_NONE);
    colony->tended = -25;
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_NEGLECT);
    planet_edit(realm->world, MARCH)->support = PERCENT(30);
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_DISAFFECTION);
    colony->used[GOOD_FOOD] = FIXED(190);
    assert_int_equal(colony_food_months(colony), 4);
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_FOOD_FALLING);
    colony->reserve = FIXED(2);
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_DISAFFECTION);
    colony->reserve = FIXED(3);
    convoy_add(realm->world, (Convoy){MARCH, HOME, GOOD_FOOD, 1, FIXED(90)});
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_DISAFFECTION);
    colony->shortage[GOOD_FOOD] = 1;
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_HUNGER);
}

static void a_viceroy_staffs_for_needs_then_the_plan_and_leaves_the_rest_to_trade(void **fixture)
{
    Realm *realm = *fixture;
    int64_t workers[Profession_COUNT];
    viceroy_staffing(realm->state, HOME, 100000000, workers);
    assert_fixed(millions(workers[PROFESSION_FARMER]), 25.0 * 120 / 100);
    assert_fixed(millions(workers[PROFESSION_MINER]), 10.0 * 30 / 30);
    assert_fixed(millions(workers[PROFESSION_TECHNICIAN]), 10.0 * 60 / 60);
    assert_fixed(millions(workers[PROFESSION_MERCHANT]), 100 - 30 - 10 - 10 - 10 - 4 - 9);

    realm_colony(realm, HOME)->designation[DESIGNATION_PRIMARY].n =
        realm_definition(realm, DEF_DESIGNATION, "test_granary");
    viceroy_staffing(realm->state, HOME, 100000000, workers);
    assert_fixed(millions(workers[PROFESSION_FARMER]), 30 + 10);
    assert_fixed(millions(workers[PROFESSION_MERCHANT]), 27 - 10);
}

static void at_the_cap_one_industry_shrinks_for_another(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(viceroy_next_level(realm->state, HOME).task, TASK_NONE);
    realm_close_industry(realm, HOME, PROFESSION_FARMER, 2);
    Undertaking next = viceroy_next_level(realm->state, HOME);
    assert_true(next.task == TASK_GROW && next.growing == PROFESSION_FARMER &&
                next.grounds == GROUNDS_NEED);

    planet_edit(realm->world, HOME)->development_cap = 6;
    next = viceroy_next_level(realm->state, HOME);
    assert_true(next.task == TASK_CONVERT && next.growing == PROFESSION_FARMER &&
                next.shrinking == PROFESSION_MERCHANT);
}

static void size_and_bio_rating_set_the_cap_and_the_room(void **fixture)
{
    Realm *realm = *fixture;
    RegionId second = {2};
    assert_fixed(stat_of(realm, HOME, STAT_DEVELOPMENT_CAP), 8 * 2);
    assert_int_equal(planet_room_to_build(realm->state, HOME), 6);
    assert_int_equal(planet_building_site(realm->state, HOME).n, second.n);
    assert_fixed(region_building_cost(realm->state, second, INFRASTRUCTURE_OUTPOST), (14 - 4) * 10);

    planet_edit(realm->world, HOME)->bio = 100;
    body_edit(realm->world, HOME)->tectonics = TECTONICS_VIOLENT;
    assert_fixed(stat_of(realm, HOME, STAT_DEVELOPMENT_CAP), 8 * 2 * 1.5);
    assert_int_equal(region_safe_population(realm->state, second, INFRASTRUCTURE_TOWN), 21000000);
    assert_fixed(region_building_cost(realm->state, second, INFRASTRUCTURE_OUTPOST), 100 * 1.5);
}

static void adm_comes_from_size_clerks_viceroy_and_seat_and_orders_use_it_up(void **fixture)
{
    Realm *realm = *fixture;
    assert_fixed(stat_of(realm, MARCH, STAT_ADM), 2 + 0.5 + 3 / 3.0 + 0.2 * 5);
    assert_fixed(stat_of(realm, HOME, STAT_ADM), 4.5 + 1 + 3);
    realm_order(realm, AUREL, "issue plough on Home");
    realm_order(realm, AUREL, "issue scout on Wild");
    assert_int_equal(planet_adm_free(realm->state, AUREL, HOME), 9 - 3 - 1);
}

static void an_edict_takes_more_adm_and_time_on_class_four_than_on_class_one(void **fixture)
{
    Realm *realm = *fixture;
    EdictKindId plough = {realm_definition(realm, DEF_EDICT_KIND, "plough")};
    body_edit(realm->world, MARCH)->size_class = 4;
    EdictTerms small = edict_terms(realm->state, AUREL, plough, HOME),
               large = edict_terms(realm->state, AUREL, plough, MARCH);
    assert_int_equal(small.adm, 2 * 1.5);
    assert_int_equal(large.adm, 2 * 3);
    assert_fixed(small.preparation, 1.5);
    assert_fixed(large.preparation, 3);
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
    const State *known = &realm_snapshot(realm, AUREL)->state;
    assert_fixed(stat_of(realm, ABROAD, STAT_DEVELOPMENT_CAP), 16 + 5);
    assert_fixed(planet_stat(known, AUREL, ABROAD, STAT_DEVELOPMENT_CAP, NULL), 16 + 5);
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
        REALM_TEST(two_worlds_of_one_bio_rating_yield_differently_through_their_regions),
        REALM_TEST(only_those_with_a_post_work_and_earn),
        REALM_TEST(a_secondary_designation_does_half_as_much),
        REALM_TEST(newcomers_lift_support_and_ease_unrest),
        REALM_TEST(a_viceroy_staffs_for_needs_then_the_plan_and_leaves_the_rest_to_trade),
        REALM_TEST(at_the_cap_one_industry_shrinks_for_another),
        REALM_TEST(size_and_bio_rating_set_the_cap_and_the_room),
        REALM_TEST(adm_comes_from_size_clerks_viceroy_and_seat_and_orders_use_it_up),
        REALM_TEST(an_edict_takes_more_adm_and_time_on_class_four_than_on_class_one),
        REALM_TEST(a_stat_is_unknown_to_those_who_may_not_see_it),
        REALM_TEST(a_foreign_development_cap_is_the_same_in_a_snapshot_as_in_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
