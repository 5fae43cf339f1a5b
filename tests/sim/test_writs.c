/* A player's House may submit or defy before it is revoked from, arrested or executed. */
#include "rules/court/writ.h"
#include "sim/worlds/holding.h"
#include "support/realm.h"

static Realm *with_varga_seated(void **fixture)
{
    Realm *realm = *fixture;
    realm_seat(realm, VARGA);
    planet_transfer(realm->world, MARCH, VARGA);
    world_reindex(realm->world);
    return realm;
}

static void a_world_is_taken_only_once_the_player_has_submitted(void **fixture)
{
    Realm *realm = with_varga_seated(fixture);
    assert_int_equal(realm_act(realm, AUREL, "revoke Ada Varga", EVENT_WRIT).planet.n, MARCH.n);
    assert_int_equal(house_holdings(realm->state, VARGA).count, 2);
    assert_int_equal(realm_refusal(realm, AUREL, "arrest Cal Varga"), REFUSAL_WRIT_WAITS);
    Event forfeit = realm_act(realm, VARGA, "submit to writ of Aurel", EVENT_FORFEIT);
    assert_string_equal(realm_causes(realm, forfeit.id), "forfeit action writ");
}

static void a_writ_that_is_ignored_is_carried_out(void **fixture)
{
    Realm *realm = with_varga_seated(fixture);
    int served = realm_act(realm, AUREL, "arrest Cal Varga", EVENT_WRIT).month;
    assert_int_equal(realm_await(realm, EVENT_IMPRISONED, 3).month, served + 2);
}

static void defiance_keeps_the_world_and_gives_the_liege_cause_for_war(void **fixture)
{
    Realm *realm = with_varga_seated(fixture);
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    house_edit(realm->world, AUREL)->fear = PERCENT(40);
    realm_fleet(realm, AUREL, 5);
    assert_int_equal(realm_refusal(realm, AUREL, "attack March"), REFUSAL_NO_GROUNDS);
    realm_act(realm, AUREL, "revoke Ada Varga", EVENT_WRIT);
    realm_act(realm, VARGA, "defy writ of Aurel", EVENT_WRIT_DEFIED);
    assert_int_equal(house_holdings(realm->state, VARGA).count, 2);
    assert_fixed(house_get(realm->state, AUREL)->fear, 0.2);
    assert_int_equal(realm_refusal(realm, AUREL, "attack March"), REFUSAL_NONE);
}

static void a_prisoner_is_rescued_from_execution_only_by_strength(void **fixture)
{
    Realm *realm = with_varga_seated(fixture);
    realm_character(realm, "Cal Varga")->jailer = AUREL;
    realm_act(realm, AUREL, "execute Cal Varga", EVENT_WRIT);
    const Writ *writ = writ_find(realm->state, VARGA, AUREL);
    assert_in_range(writ_defiance_chance(realm->state, writ), PERCENT(1), PERCENT(99));
    house_edit(realm->world, VARGA)->power = FIXED(100000);
    realm_act(realm, VARGA, "defy writ of Aurel", EVENT_WRIT_DEFIED);
    assert_true(realm_character(realm, "Cal Varga")->alive &&
                !realm_character(realm, "Cal Varga")->jailer.n);
}

static void a_ruling_against_a_player_is_a_writ_too(void **fixture)
{
    Realm *realm = with_varga_seated(fixture);
    claim_add(realm->world, (Claim){ILESH, VARGA, RIGHT_WORLD, MARCH});
    realm_act(realm, AUREL, "judge for Ilesh against Varga", EVENT_WRIT);
    realm_act(realm, VARGA, "defy writ of Aurel", EVENT_WRIT_DEFIED);
    assert_int_equal(planet_get(realm->state, MARCH)->holder.n, VARGA.n);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_world_is_taken_only_once_the_player_has_submitted),
        REALM_TEST(a_writ_that_is_ignored_is_carried_out),
        REALM_TEST(defiance_keeps_the_world_and_gives_the_liege_cause_for_war),
        REALM_TEST(a_prisoner_is_rescued_from_execution_only_by_strength),
        REALM_TEST(a_ruling_against_a_player_is_a_writ_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
