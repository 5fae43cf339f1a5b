/* Tricks by which a player could get something for nothing, and the rules that stop each. */
#include "rules/realm/claim.h"
#include "rules/realm/credit.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "sim/realm/house.h"
#include "sim/worlds/holding.h"
#include "support/realm.h"

static void agree(Realm *realm, HouseId house, const char *text)
{
    realm_act(realm, house, text, EVENT_OFFER_ACCEPTED);
}

static void a_vassal_cannot_pick_a_weak_liege_to_revolt_against(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(realm_refusal(realm, VARGA, "offer Ilesh: give fealty"), REFUSAL_WEAKER_LIEGE);
    assert_int_equal(realm_refusal(realm, AUREL, "offer Okoro: give fealty"), REFUSAL_WEAKER_LIEGE);
    assert_int_equal(realm_refusal(realm, VARGA, "offer Okoro: give fealty"), REFUSAL_NONE);
}

static void freedom_from_a_vassal_leaves_a_house_in_the_realm(void **fixture)
{
    Realm *realm = *fixture;
    house_take_oath(realm->world, ILESH, VARGA, (EventId){0});
    house_edit(realm->world, ILESH)->loyalty = 0;
    agree(realm, VARGA, "offer Ilesh: give release; give crowns 900");
    assert_int_equal(house_get(realm->state, ILESH)->liege.n, AUREL.n);
}

static void a_world_that_was_sold_cannot_be_revoked(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(realm_refusal(realm, AUREL, "revoke Ada Varga"), REFUSAL_NONE);
    agree(realm, AUREL, "offer Varga: give holding March; ask crowns 200");
    assert_int_equal(realm_refusal(realm, AUREL, "revoke Ada Varga"), REFUSAL_CEDED);
    assert_int_equal(pact_find(realm->state, AUREL, VARGA, PACT_CESSION)->until, 1 + 60);
}

static void a_viceroyalty_that_was_sold_cannot_be_sold_again_for_years(void **fixture)
{
    Realm *realm = *fixture;
    agree(realm, AUREL, "offer Varga: give viceroyalty March");
    CharacterId viceroy = planet_get(realm->state, MARCH)->viceroy;
    const char *const orders[] = {"offer Ilesh: give viceroyalty March",
                                  "appoint Cal Aurel to March",
                                  arena_printf(&realm->arena, "dismiss #%d", viceroy.n)};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        world_game(realm->world)->month = 36;
        assert_int_equal(realm_refusal(realm, AUREL, orders[i]), REFUSAL_TENURE);
        world_game(realm->world)->month = 37;
        assert_int_equal(realm_refusal(realm, AUREL, orders[i]), REFUSAL_NONE);
    }
}

static void a_house_is_loath_to_promise_what_it_could_not_pay(void **fixture)
{
    Realm *realm = *fixture;
    Fixed small = realm_verdict(realm, AUREL, "offer Okoro: ask spoils 100"),
          large = realm_verdict(realm, AUREL, "offer Okoro: ask spoils 10100");
    assert_in_range(small - large, FIXED(3 * 10000), FIXED(4 * 10000));
}

static void claims_on_fellows_come_years_apart(void **fixture)
{
    Realm *realm = *fixture;
    planet_transfer(realm->world, MARCH, ILESH);
    planet_transfer(realm->world, ABROAD, ILESH);
    house_edit(realm->world, ILESH)->capital = ABROAD;
    world_reindex(realm->world);
    realm_act(realm, VARGA, "contest March", EVENT_CLAIM_LAID);
    realm_act(realm, AUREL, "judge for Ilesh against Varga", EVENT_RULING);
    assert_int_equal(realm_refusal(realm, VARGA, "contest March"), REFUSAL_CLAIMED_LATELY);
    assert_int_equal(house_get(realm->state, VARGA)->claims_again, 1 + 36);
}

static void a_war_is_not_ended_by_a_demand_for_a_crown_or_by_a_claim_given_up(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    realm_fleet(realm, OKORO, 30);
    realm_fleet(realm, AUREL, 5);
    claim_add(realm->world, (Claim){AUREL, OKORO, RIGHT_THRONE});
    realm_act(realm, OKORO, "attack March", EVENT_ATTACK);
    Fixed truce = realm_verdict(realm, AUREL, "offer Okoro: give truce");
    assert_true(truce < -FIXED(500));
    assert_true(realm_verdict(realm, AUREL, "demand Okoro: ask crowns 1") < -FIXED(500));
    assert_true(realm_verdict(realm, AUREL, "offer Okoro: give quitclaim") < -FIXED(500));
}

static void heavier_terms_bind_a_vassal_only_to_what_it_was_paid(void **fixture)
{
    Realm *realm = *fixture;
    const House *varga = house_get(realm->state, VARGA);
    agree(realm, AUREL, "offer Varga: ask tribute 24%; give crowns 100");
    assert_int_equal(oath_holds_until(realm->state, VARGA), 0);

    agree(realm, AUREL, "offer Varga: ask tribute 26%; give crowns 600; ask crowns 250");
    assert_fixed(varga->oath_price, 350);
    assert_false(house_is_bound(realm->state, VARGA));
    realm_seat(realm, VARGA);
    assert_fixed(
        realm_act(realm, VARGA, "withhold Ada Aurel", EVENT_WORD_BROKEN).word_broken.crowns, 350);
}

static void a_player_who_is_away_is_still_served_a_writ_and_signs_no_debt(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->seats = house_edit(realm->world, VARGA)->seat = 2;
    house_edit(realm->world, VARGA)->away = FLAG_YES;
    assert_int_equal(realm_refusal(realm, AUREL, "offer Varga: ask spoils 100"), REFUSAL_ABSENT);
    realm_order(realm, AUREL, "arrest Ada Varga");
    assert_int_equal(realm_refusal(realm, AUREL, "exile Cal Varga"), REFUSAL_WRIT_WAITS);
    realm_await(realm, EVENT_WRIT, 1);
    assert_int_equal(realm_character(realm, "Ada Varga")->jailer.n, 0);
}

static void a_liege_cannot_make_off_with_a_vassals_heir(void **fixture)
{
    Realm *realm = *fixture;
    realm_act(realm, AUREL, "appoint Cal Varga to March", EVENT_APPOINTED);
    realm_character(realm, "Cal Varga")->following = PERCENT(50);
    house_edit(realm->world, VARGA)->named_heir = realm_who(realm, "Dee Varga");
    assert_int_equal(realm_refusal(realm, AUREL, "invest Cal Varga"), REFUSAL_NONE);
    house_edit(realm->world, VARGA)->named_heir = realm_who(realm, "Cal Varga");
    assert_int_equal(realm_refusal(realm, AUREL, "invest Cal Varga"), REFUSAL_IS_HEIR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_vassal_cannot_pick_a_weak_liege_to_revolt_against),
        REALM_TEST(freedom_from_a_vassal_leaves_a_house_in_the_realm),
        REALM_TEST(a_world_that_was_sold_cannot_be_revoked),
        REALM_TEST(a_viceroyalty_that_was_sold_cannot_be_sold_again_for_years),
        REALM_TEST(a_house_is_loath_to_promise_what_it_could_not_pay),
        REALM_TEST(claims_on_fellows_come_years_apart),
        REALM_TEST(a_war_is_not_ended_by_a_demand_for_a_crown_or_by_a_claim_given_up),
        REALM_TEST(heavier_terms_bind_a_vassal_only_to_what_it_was_paid),
        REALM_TEST(a_player_who_is_away_is_still_served_a_writ_and_signs_no_debt),
        REALM_TEST(a_liege_cannot_make_off_with_a_vassals_heir),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
