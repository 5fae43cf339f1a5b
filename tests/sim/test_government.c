/* Borrowed ADM, provincial capitals, and what viceroys do unasked. */
#include "rules/worlds/adm.h"
#include "sim/worlds/building.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/people.h"
#include "sim/worlds/province.h"
#include "support/realm.h"

static void assert_held(Realm *realm, int march, int home, int fief)
{
    assert_int_equal(realm_colony(realm, MARCH)->adm_held, march);
    assert_int_equal(realm_colony(realm, HOME)->adm_held, home);
    assert_int_equal(realm_colony(realm, FIEF)->adm_held, fief);
}

static void a_cancelled_edict_returns_adm_to_each_supplier(void **fixture)
{
    Realm *realm = *fixture;
    province_move_capital(realm->world, FIEF);
    provinces_draw(realm->world);
    realm_order(realm, AUREL, "issue zoning on Home");
    realm_order(realm, AUREL, "issue census on March");
    realm_wait(realm, 1);

    /* March gives its 5. Of Home's 7, 6 supply 4 more; and 3 of Fief's supply the last. */
    assert_held(realm, 5, 1 + 6, 3);
    realm_order(realm, AUREL, "cancel census on March");
    realm_wait(realm, 1);
    assert_held(realm, 0, 1, 0);
}

static void the_capital_lends_at_six_to_one(void **fixture)
{
    Realm *realm = *fixture;
    province_move_capital(realm->world, MARCH);
    provinces_draw(realm->world);
    Loan loan = loan_raise(realm->state, AUREL, FIEF, 20);
    assert_int_equal(loan.raised, 8 + 6 / 3 + 1);
    assert_int_equal(loan_from(&loan, MARCH), 6);
    assert_int_equal(loan_from(&loan, HOME), 6);

    /* A vassal cannot borrow from its liege's worlds. */
    assert_int_equal(loan_raise(realm->state, VARGA, FIEF, 20).raised, 8);
}

static void an_edict_lapses_when_a_lender_is_lost(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue census on Home");
    realm_wait(realm, 1);
    assert_held(realm, 2, 9, 0);
    planet_transfer(realm->world, MARCH, OKORO);
    world_reindex(realm->world);
    provinces_draw(realm->world);
    realm_await(realm, EVENT_EDICT_LAPSED, 1);
    assert_held(realm, 0, 0, 0);
}

static void a_capital_moves_with_its_treasury_and_the_wilds_draw_on_it(void **fixture)
{
    Realm *realm = *fixture;
    province_edit(realm->world, planet_province(realm->state, HOME))->treasury = FIXED(80);
    realm_order(realm, AUREL, "issue seat on Fief");
    realm_wait(realm, 1);
    assert_int_equal(realm_colony(realm, HOME)->province.n, FIEF.n);
    assert_int_equal(province_all(realm->state).count, 2);
    assert_fixed(planet_province(realm->state, HOME)->ledger[ENTRY_HANDOVER], 80);
    assert_int_equal(house_nearest_capital(realm->state, AUREL, WILD).n, FIEF.n);
}

static void a_standing_survey_ends_when_nothing_is_left_to_chart(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue map on Wild");
    assert_int_equal(realm_await(realm, EVENT_SURVEYED, 3).month, 2);
    realm_await(realm, EVENT_EDICT_LAPSED, 1);
    assert_held(realm, 0, 0, 0);
}

static void an_abandoned_world_sends_its_people_home_and_can_be_settled_again(void **fixture)
{
    Realm *realm = *fixture;
    province_move_capital(realm->world, MARCH);
    provinces_draw(realm->world);
    realm_order(realm, AUREL, "issue zoning on March");
    realm_order(realm, AUREL, "issue leave on March");
    realm_order(realm, AUREL, "travel to March");
    realm_await(realm, EVENT_COLONY_ABANDONED, 1);
    assert_int_equal(planet_get(realm->state, MARCH)->population, 0);
    assert_int_equal(planet_get(realm->state, HOME)->population, 2 * 100200000);
    assert_int_equal(realm_character(realm, "Ada Aurel")->location.n, HOME.n);
    assert_fixed(house_get(realm->state, AUREL)->ledger[ENTRY_HANDOVER], 56);
    assert_int_equal(realm_colony(realm, FIEF)->province.n, HOME.n);
    assert_int_equal(edict_all(realm->state).count, 0);

    realm_order(realm, OKORO, "commission settle on March led by Cal Okoro");
    realm_await(realm, EVENT_COLONY_FOUNDED, 9);
    assert_int_equal(realm_colony(realm, MARCH)->hub.n, ABROAD.n);
}

static void a_viceroy_answers_hunger_with_an_edict_and_with_farms(void **fixture)
{
    Realm *realm = *fixture;
    realm_close_industry(realm, ABROAD, PROFESSION_FARMER, 2);
    realm_colony(realm, ABROAD)->stock[GOOD_FOOD] = 0;
    Event edict = realm_await(realm, EVENT_VICEROY_EDICT, 1);
    assert_int_equal(edict.viceroy_edict.trouble, TROUBLE_HUNGER);
    assert_string_equal(realm_causes(realm, edict.id), "viceroy_edict famine");
    assert_int_equal(realm_colony(realm, ABROAD)->grounds, GROUNDS_NEED);
    assert_int_equal(realm_await(realm, EVENT_INDUSTRY_GREW, 12).industry_grew.industry,
                     PROFESSION_FARMER);
    realm_await(realm, EVENT_FAMINE_ENDED, 24);
}

static void an_overruled_viceroy_keeps_quiet_for_a_while(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Eve Aurel")->trait[TRAIT_FIRST].n =
        realm_definition(realm, DEF_TRAIT, "test_grasping");
    Event whim = realm_await(realm, EVENT_VICEROY_EDICT, 3);
    assert_int_equal(whim.viceroy_edict.trouble, TROUBLE_NONE);

    realm_order(realm, AUREL, "cancel zoning on March");
    realm_colony(realm, MARCH)->whim_due = 0;
    assert_in_range(realm_await(realm, EVENT_VICEROY_EDICT, 24).month - whim.month, 1 + 12,
                    1 + 12 + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_cancelled_edict_returns_adm_to_each_supplier),
        REALM_TEST(the_capital_lends_at_six_to_one),
        REALM_TEST(an_edict_lapses_when_a_lender_is_lost),
        REALM_TEST(a_capital_moves_with_its_treasury_and_the_wilds_draw_on_it),
        REALM_TEST(a_standing_survey_ends_when_nothing_is_left_to_chart),
        REALM_TEST(an_abandoned_world_sends_its_people_home_and_can_be_settled_again),
        REALM_TEST(a_viceroy_answers_hunger_with_an_edict_and_with_farms),
        REALM_TEST(an_overruled_viceroy_keeps_quiet_for_a_while),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
