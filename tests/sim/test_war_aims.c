/* Wars for a province, an oath or a throne, and several at once. */
#include "rules/realm/claim.h"
#include "rules/realm/strife.h"
#include "rules/war/force.h"
#include "support/realm.h"

static Realm *at_war_age(void **fixture, HouseId strong)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    realm_exalt(realm, strong);
    return realm;
}

static void a_war_for_an_oath_makes_a_resentful_vassal(void **fixture)
{
    Realm *realm = at_war_age(fixture, AUREL);
    realm_fleet(realm, OKORO, 1);
    assert_int_equal(realm_refusal(realm, OKORO, "attack Home for oath"), REFUSAL_TOO_STRONG);
    realm_act(realm, AUREL, "attack Abroad for oath", EVENT_ATTACK);
    Event sworn = realm_await(realm, EVENT_FEALTY_SWORN, 24);
    assert_int_equal(house_get(realm->state, OKORO)->liege.n, AUREL.n);
    assert_int_equal(planet_get(realm->state, ABROAD)->holder.n, OKORO.n);
    assert_int_equal(house_get(realm->state, OKORO)->bound_until, sworn.month + 24);
    assert_fixed(realm_remembered(realm, OKORO, AUREL, DEED_FORCED), -0.15);
}

static void a_province_falls_with_its_capital_and_its_vassals_change_liege(void **fixture)
{
    Realm *realm = at_war_age(fixture, OKORO);
    assert_int_equal(realm_refusal(realm, OKORO, "attack March for province"),
                     REFUSAL_HOME_PROVINCE);
    realm_colony(realm, MARCH)->province = realm_colony(realm, FIEF)->province = FIEF;
    province_add(realm->world, (Province){FIEF});
    realm_act(realm, OKORO, "attack March for province", EVENT_ATTACK);
    assert_int_equal(realm_await(realm, EVENT_CONQUEST, 24).planet.n, FIEF.n);
    assert_int_equal(house_get(realm->state, VARGA)->liege.n, OKORO.n);
    assert_int_equal(planet_get(realm->state, MARCH)->holder.n, OKORO.n);
}

static void a_throne_is_fought_for_by_a_claim_which_the_loser_then_has(void **fixture)
{
    Realm *realm = at_war_age(fixture, OKORO);
    assert_int_equal(realm_refusal(realm, OKORO, "attack Home for throne"), REFUSAL_NO_LEAGUE);
    claim_add(realm->world, (Claim){OKORO, AUREL, RIGHT_THRONE});
    realm_act(realm, OKORO, "attack Fief for throne", EVENT_ATTACK);
    realm_await(realm, EVENT_DEPOSED, 24);
    assert_int_equal(house_sovereign(realm->state, VARGA).n, OKORO.n);
    assert_fixed(realm_remembered(realm, VARGA, OKORO, DEED_FORCED), -0.15);
    assert_non_null(throne_claim(realm->state, AUREL, OKORO));
}

static void a_house_may_wage_several_wars_and_its_ships_go_to_one(void **fixture)
{
    Realm *realm = at_war_age(fixture, OKORO);
    realm_act(realm, OKORO, "attack Fief", EVENT_ATTACK);
    assert_int_equal(realm_refusal(realm, OKORO, "attack March"), REFUSAL_AT_STRIFE);
    house_edit(realm->world, VARGA)->liege = (HouseId){0};
    world_reindex(realm->world);
    realm_act(realm, OKORO, "attack March", EVENT_ATTACK);
    assert_int_equal(strife_all(realm->state).count, 2);
    assert_true(strife_attack(realm->state, strife_of(realm->state, OKORO, VARGA), NULL) >
                FIXED(100));
    assert_fixed(strife_attack(realm->state, strife_of(realm->state, OKORO, AUREL), NULL), 1);
}

static void a_ship_a_month_does_not_hold_up_a_siege(void **fixture)
{
    Realm *realm = at_war_age(fixture, AUREL);
    realm_act(realm, AUREL, "attack Abroad", EVENT_ATTACK);
    realm_await(realm, EVENT_BLOCKADE, 24);
    for (int month = 0; month < 6 && strife_all(realm->state).count; month++) {
        realm_fleet(realm, OKORO, 1);
        realm_wait(realm, 1);
    }
    assert_int_equal(planet_get(realm->state, ABROAD)->holder.n, AUREL.n);
}

TEST(ships_beyond_a_houses_berths_cost_three_times_as_much)
{
    Library *library = library_with(NULL);
    World *world = world_of(library, 1, 60);
    const HouseId throne = {1};
    ForceId fleet = house_forces(&world->state, throne).items[0];
    force_edit(world, fleet)->ships = house_berths(&world->state, throne);
    Fixed usual = force_upkeep(&world->state, fleet);
    force_edit(world, fleet)->ships *= 2;
    assert_int_equal(force_upkeep(&world->state, fleet), usual + 3 * usual);
    world_free(world);
    library_free(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_war_for_an_oath_makes_a_resentful_vassal),
        REALM_TEST(a_province_falls_with_its_capital_and_its_vassals_change_liege),
        REALM_TEST(a_throne_is_fought_for_by_a_claim_which_the_loser_then_has),
        REALM_TEST(a_house_may_wage_several_wars_and_its_ships_go_to_one),
        REALM_TEST(a_ship_a_month_does_not_hold_up_a_siege),
        cmocka_unit_test(ships_beyond_a_houses_berths_cost_three_times_as_much),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
