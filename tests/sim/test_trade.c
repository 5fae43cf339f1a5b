/* Convoys, hubs and the three tiers of treasury, worked out by hand from support/realm.h. */
#include "rules/realm/house.h"
#include "rules/worlds/trouble.h"
#include "sim/worlds/trade.h"
#include "sim/worlds/treasury.h"
#include "support/realm.h"

static void stock_food(Realm *realm, PlanetId planet, int food)
{
    realm_colony(realm, planet)->stock[GOOD_FOOD] = FIXED(food);
}

static void a_convoy_is_paid_for_and_tolled_and_takes_time(void **fixture)
{
    Realm *realm = *fixture;
    stock_food(realm, HOME, 420);
    stock_food(realm, FIEF, 700);
    stock_food(realm, MARCH, 0);
    stock_food(realm, ABROAD, 0);
    convoys_sail(realm->world);

    /* It may receive half a month's need, and the largest offer goes first. Rivals get nothing. */
    assert_int_equal(convoy_all(realm->state).count, 1);
    Convoy convoy = planet_convoys_due(realm->state, MARCH).items[0];
    assert_int_equal(convoy.origin.n, FIEF.n);
    assert_fixed(convoy.amount, 50);
    assert_int_equal(convoy.arrival, 50 / 25);
    assert_fixed(realm_colony(realm, FIEF)->treasury, 56 + 5);
    assert_fixed(realm_colony(realm, HOME)->treasury, 56 + 0.5);
    assert_fixed(realm_colony(realm, MARCH)->treasury, 56 - 5.5);

    for (int month = 1; month <= 2; month++) {
        assert_fixed(realm_colony(realm, MARCH)->stock[GOOD_FOOD], 0);
        world_game(realm->world)->month = month;
        convoys_sail(realm->world);
    }
    assert_fixed(realm_colony(realm, MARCH)->stock[GOOD_FOOD], 50);
}

static void a_dearth_is_shared_alike(void **fixture)
{
    Realm *realm = *fixture;
    realm_colony(realm, HOME)->stock[GOOD_ENERGY] = FIXED(215);
    realm_colony(realm, MARCH)->stock[GOOD_ENERGY] = FIXED(100);
    realm_colony(realm, FIEF)->stock[GOOD_ENERGY] = FIXED(195);
    convoys_sail(realm->world);
    assert_fixed(realm_inbound(realm, MARCH, GOOD_ENERGY), 15.0 * 25 / 30);
    assert_fixed(realm_inbound(realm, FIEF, GOOD_ENERGY), 15.0 * 5 / 30);
}

static void the_hungry_are_fed_from_reserves_before_any_reserve_is_filled(void **fixture)
{
    Realm *realm = *fixture;
    stock_food(realm, HOME, 230);
    stock_food(realm, MARCH, 0);
    stock_food(realm, FIEF, 200);
    convoys_sail(realm->world);
    assert_fixed(realm_inbound(realm, MARCH, GOOD_FOOD), 30);
    assert_fixed(realm_inbound(realm, FIEF, GOOD_FOOD), 0);
    assert_fixed(realm_colony(realm, HOME)->stock[GOOD_FOOD], 100 + 100);
}

static void one_who_will_not_give_does_not_keep_the_others_from_it(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, VARGA)->stance = STANCE_OBSTRUCTING;
    stock_food(realm, HOME, 230);
    stock_food(realm, MARCH, 0);
    stock_food(realm, FIEF, 390);
    convoys_sail(realm->world);
    assert_fixed(realm_inbound(realm, MARCH, GOOD_FOOD), 30);
}

static void worlds_ship_through_the_nearest_hub_of_their_realm(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(realm_colony(realm, FIEF)->hub.n, HOME.n);
    realm_build_dock(realm, FIEF);
    assert_int_equal(realm_colony(realm, HOME)->hub.n, FIEF.n);
    assert_fixed(realm_colony(realm, MARCH)->hub_distance, 50);
    realm_build_dock(realm, HOME);
    assert_int_equal(realm_colony(realm, MARCH)->hub.n, HOME.n);
    assert_int_equal(realm_colony(realm, ABROAD)->hub.n, ABROAD.n);
}

static void a_famine_is_traced_through_the_embargo_to_the_insult(void **fixture)
{
    Realm *realm = *fixture;
    realm_build_dock(realm, FIEF);
    realm_order(realm, AUREL, "insult Ada Varga");
    Event embargo = realm_await(realm, EVENT_EMBARGO, 9);
    assert_fixed(embargo.embargo.service, 0.2);
    assert_int_equal(planet_trouble(realm->state, MARCH), TROUBLE_EMBARGO);

    planet_edit(realm->world, MARCH)->bio = 1;
    stock_food(realm, MARCH, 0);
    Event famine = realm_await(realm, EVENT_FAMINE, 1);
    assert_string_equal(realm_causes(realm, famine.id), "famine embargo stance_worse action");
}

static void a_grasping_viceroy_robs_the_hub_and_skims_the_taxes(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Eve Aurel")->trait[TRAIT_FIRST].n =
        realm_definition(realm, DEF_TRAIT, "test_grasping");
    realm_colony(realm, HOME)->stock[GOOD_ENERGY] = FIXED(80);
    realm_colony(realm, FIEF)->stock[GOOD_ENERGY] = FIXED(80);
    realm_colony(realm, MARCH)->stock[GOOD_ENERGY] = 0;
    realm_colony(realm, MARCH)->shortage[GOOD_ENERGY] = PERCENT(10);
    convoys_sail(realm->world);
    assert_fixed(event_latest(realm->state, EVENT_CONVOY_SEIZED)->convoy_seized.amount, 20);
    assert_fixed(realm_colony(realm, HOME)->stock[GOOD_ENERGY], 60);
    assert_fixed(realm_colony(realm, HOME)->treasury, 56);

    realm_colony(realm, MARCH)->shortage[GOOD_ENERGY] = 0;
    treasuries_collect(realm->world);
    assert_fixed(realm_character(realm, "Eve Aurel")->wealth, (20 + 16) * 0.5);
}

static void dues_rise_to_the_province_and_the_house_and_tribute_to_the_liege(void **fixture)
{
    Realm *realm = *fixture;
    treasuries_collect(realm->world);

    /* Each world clears 22 over its reserve, and sends up half: 2.2 and 8.8. */
    assert_fixed(realm_colony(realm, HOME)->treasury, 56 + 11);
    assert_fixed(planet_province(realm->state, FIEF)->treasury, 3 * 2.2);
    assert_fixed(house_get(realm->state, VARGA)->treasury, (1000 + 8.8 * 0.75) * 0.99);
    assert_fixed(house_income(realm->state, AUREL, NULL), 2 * 8.8 - (1000 + 2 * 8.8) * 0.01 + 2.2);

    house_edit(realm->world, VARGA)->stance = STANCE_OBSTRUCTING;
    realm_wait(realm, 1);
    assert_fixed(house_get(realm->state, AUREL)->ledger[ENTRY_TRIBUTE], 0);
}

static void a_poor_world_begs_of_its_province_then_its_holder_and_then_defaults(void **fixture)
{
    Realm *realm = *fixture;
    Colony *colony = realm_colony(realm, ABROAD);
    colony->income_tax = colony->corporate_tax = colony->treasury = 0;
    province_edit(realm->world, planet_province(realm->state, ABROAD))->treasury = FIXED(4);
    house_edit(realm->world, OKORO)->treasury = FIXED(3);
    treasuries_collect(realm->world);
    assert_fixed(colony->ledger[ENTRY_SUBSIDY], 4 + 3);
    assert_fixed(colony->arrears, 7.0 / 14);
    assert_int_equal(realm_await(realm, EVENT_BANKRUPTCY, 1).planet.n, ABROAD.n);
    assert_int_equal(realm_await(realm, EVENT_TAXES_SET, 6).taxes_set.raised, FLAG_YES);
}

static void a_subsidised_world_keeps_its_dues(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue dole on March");
    realm_wait(realm, 2);
    assert_fixed(house_get(realm->state, AUREL)->ledger[ENTRY_SUBSIDY], -30);
    assert_fixed(realm_colony(realm, MARCH)->ledger[ENTRY_DUES], 0);
    realm_wait(realm, 3);
    assert_true(realm_colony(realm, MARCH)->ledger[ENTRY_DUES] < -FIXED(45));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_convoy_is_paid_for_and_tolled_and_takes_time),
        REALM_TEST(a_dearth_is_shared_alike),
        REALM_TEST(the_hungry_are_fed_from_reserves_before_any_reserve_is_filled),
        REALM_TEST(one_who_will_not_give_does_not_keep_the_others_from_it),
        REALM_TEST(worlds_ship_through_the_nearest_hub_of_their_realm),
        REALM_TEST(a_famine_is_traced_through_the_embargo_to_the_insult),
        REALM_TEST(a_grasping_viceroy_robs_the_hub_and_skims_the_taxes),
        REALM_TEST(dues_rise_to_the_province_and_the_house_and_tribute_to_the_liege),
        REALM_TEST(a_poor_world_begs_of_its_province_then_its_holder_and_then_defaults),
        REALM_TEST(a_subsidised_world_keeps_its_dues),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
