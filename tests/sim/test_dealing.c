/* Honest dealing: what a promise is worth, what an oath binds, and offers, demands and petitions.
 */
#include "rules/orders/legal.h"
#include "rules/orders/text.h"
#include "rules/realm/credit.h"
#include "rules/realm/haggle.h"
#include "rules/realm/offer.h"
#include "rules/realm/pact.h"
#include "rules/realm/verdict.h"
#include "sim/orders/order.h"
#include "sim/tick.h"
#include "support/realm.h"

static Event agree(Realm *realm, HouseId house, const char *text)
{
    return realm_act(realm, house, text, EVENT_OFFER_ACCEPTED);
}

static void a_promise_is_worth_its_sum_times_the_chance_that_it_is_kept(void **fixture)
{
    Realm *realm = *fixture;
    /* Half its sum, for the wait, at a reputation of 80%. */
    assert_fixed(realm_verdict(realm, AUREL, "offer Okoro: give spoils 400"), 400 * 0.5 * 0.8);
    assert_fixed(realm_verdict(realm, AUREL, "offer Okoro: give spoils 1000000"), 0);
    house_edit(realm->world, AUREL)->reputation = PERCENT(20);
    assert_fixed(realm_verdict(realm, AUREL, "offer Okoro: give spoils 400"), 400 * 0.5 * 0.2);
}

static void promises_of_one_month_draw_on_the_same_means(void **fixture)
{
    Realm *realm = *fixture;
    Fixed alone = realm_verdict(realm, AUREL, "offer Okoro: give spoils 600");
    realm_order(realm, AUREL, "offer Varga: give spoils 1000");
    assert_true(alone > 0);
    assert_fixed(realm_verdict(realm, AUREL, "offer Okoro: give spoils 600"), 0);
}

static void a_promise_of_a_crown_pleases_less_than_a_gift_of_many(void **fixture)
{
    Realm *realm = *fixture;
    agree(realm, AUREL, "offer Varga: give spoils 1");
    agree(realm, AUREL, "offer Ilesh: give crowns 200");
    assert_fixed(realm_remembered(realm, ILESH, AUREL, DEED_BARGAIN), 200 * 0.002 / 10);
    assert_true(realm_remembered(realm, VARGA, AUREL, DEED_PROMISED) < PERCENT(1) / 10);
}

static void a_broken_promise_is_still_owed_and_follows_the_house(void **fixture)
{
    Realm *realm = *fixture;
    promise_add(realm->world, (Promise){AUREL, OKORO, PLEDGE_CROWNS, 1, .crowns = FIXED(3000)});
    realm_await(realm, EVENT_PROMISE_BROKEN, 1);
    assert_in_range(house_get(realm->state, AUREL)->reputation, PERCENT(44), PERCENT(45));
    assert_true(house_is_in_default(realm->state, AUREL));
    assert_fixed(realm_verdict(realm, AUREL, "offer Varga: give spoils 100"), 0);

    Fixed owed = house_debts(realm->state, AUREL);
    house_edit(realm->world, AUREL)->treasury = FIXED(10000);
    realm_await(realm, EVENT_DEBT_PAID, 1);
    assert_int_equal(house_get(realm->state, OKORO)->ledger[ENTRY_HANDOVER], owed);
}

static void nothing_can_be_offered_to_two_houses_at_once(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, ILESH, "offer Okoro: give fealty");
    assert_int_equal(realm_refusal(realm, ILESH, "offer Varga: give fealty"),
                     REFUSAL_OFFERED_ELSEWHERE);
    realm_order(realm, AUREL, "offer Okoro: give holding March");
    assert_int_equal(realm_refusal(realm, AUREL, "offer Ilesh: give holding March"),
                     REFUSAL_OFFERED_ELSEWHERE);
    assert_int_equal(realm_refusal(realm, AUREL, "offer Ilesh: give trade"), REFUSAL_NONE);
}

static void an_oath_binds_for_years_and_its_price_is_owed_back(void **fixture)
{
    Realm *realm = *fixture;
    realm_seat(realm, VARGA);
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    agree(realm, VARGA, "offer Okoro: give fealty; ask crowns 300");
    assert_int_equal(house_get(realm->state, VARGA)->bound_until, PEACEFUL_MONTHS + 1 + 60);
    assert_int_equal(realm_refusal(realm, VARGA, "offer Aurel: give fealty"), REFUSAL_OATH_BINDS);

    Event broken = realm_act(realm, VARGA, "withhold Ada Okoro", EVENT_WORD_BROKEN);
    assert_fixed(broken.word_broken.crowns, 300);
    assert_true(house_get(realm->state, VARGA)->reputation < PERCENT(50));
}

static void an_oath_on_terms_that_no_vassal_would_keep_buys_nothing(void **fixture)
{
    Realm *realm = *fixture;
    assert_true(realm_verdict(realm, VARGA, "offer Okoro: give fealty") > 0);
    assert_fixed(realm_verdict(realm, VARGA, "offer Okoro: give fealty; give tribute 100%"), 0);
}

static void an_alliance_is_worth_nothing_to_a_house_in_no_danger(void **fixture)
{
    Realm *realm = *fixture;
    realm_fleet(realm, VARGA, 10);
    Fixed safe = realm_verdict(realm, VARGA, "offer Okoro: give alliance");
    assert_true(safe < 0);
    strife_add(realm->world, (Strife){AUREL, OKORO, AIM_CONQUEST, ABROAD, .due = 9});
    assert_true(realm_verdict(realm, VARGA, "offer Okoro: give alliance") > safe);
}

static void the_better_of_two_bids_for_the_same_votes_is_taken(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, AUREL)->treasury = house_edit(realm->world, OKORO)->treasury =
        FIXED(9000);
    realm_order(realm, OKORO, "offer Ilesh: ask votes; give crowns 3000");
    realm_act(realm, AUREL, "offer Ilesh: ask votes; give crowns 2000", EVENT_OFFER_DECLINED);
    assert_non_null(pact_find(realm->state, ILESH, OKORO, PACT_VOTES));
    assert_true(house_get(realm->state, AUREL)->treasury > FIXED(8000));

    /* A pledge that is sold again is a broken word, and its price goes back. */
    realm_act(realm, AUREL, "offer Ilesh: ask votes; give crowns 8000", EVENT_WORD_BROKEN);
    assert_non_null(pact_find(realm->state, ILESH, AUREL, PACT_VOTES));
    assert_null(pact_find(realm->state, ILESH, OKORO, PACT_VOTES));
    assert_true(house_get(realm->state, OKORO)->treasury > FIXED(8000));
}

static void a_player_who_offers_too_little_is_told_what_it_would_take(void **fixture)
{
    Realm *realm = *fixture;
    realm_act(realm, AUREL, "offer Varga: ask tribute 40%; give crowns 100", EVENT_OFFER_COUNTERED);
    const Offer *counter = offer_find(realm->state, AUREL, VARGA);
    assert_non_null(counter);
    Deal deal = offer_deal(counter);
    assert_fixed(deal_sum(&deal, CLAUSE_CROWNS, AUREL), 500);
    assert_fixed(realm_remembered(realm, AUREL, VARGA, DEED_REBUFFED), 0);
    agree(realm, AUREL, "accept Varga");
    assert_fixed(house_get(realm->state, VARGA)->tribute, 0.4);
}

static void a_demand_is_met_by_the_weak_and_an_empty_one_costs_face(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    house_edit(realm->world, AUREL)->fear = PERCENT(40);
    realm_fleet(realm, AUREL, 1);
    realm_fleet(realm, OKORO, 30);
    realm_act(realm, AUREL, "demand Okoro: ask crowns 100", EVENT_OFFER_DECLINED);
    assert_fixed(realm_remembered(realm, OKORO, AUREL, DEED_DEMANDED), -0.2);
    assert_int_equal(realm_await(realm, EVENT_PACT_ENDED, 18).pact_ended.pact, PACT_THREAT);
    assert_fixed(house_get(realm->state, AUREL)->fear, 0.2);

    realm_exalt(realm, AUREL);
    agree(realm, AUREL, "demand Okoro: ask crowns 100");
    assert_non_null(pact_find(realm->state, AUREL, OKORO, PACT_TRUCE));
}

static void a_petition_goes_to_the_liege_seldom_and_its_denial_is_resented(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(realm_refusal(realm, VARGA, "petition Okoro: ask crowns 10"),
                     REFUSAL_NOT_YOUR_LIEGE);
    assert_int_equal(realm_refusal(realm, VARGA, "petition Aurel: give crowns 10"),
                     REFUSAL_ASKS_NOTHING);
    realm_act(realm, VARGA, "petition Aurel: ask viceroyalty March", EVENT_OFFER);
    realm_act(realm, AUREL, "decline Varga", EVENT_OFFER_DECLINED);
    assert_fixed(realm_remembered(realm, VARGA, AUREL, DEED_DENIED), -0.08);
    assert_int_equal(realm_refusal(realm, VARGA, "petition Aurel: ask crowns 10"),
                     REFUSAL_PETITIONED);

    realm_act(realm, ILESH, "petition Aurel: ask viceroyalty March", EVENT_OFFER);
    agree(realm, AUREL, "accept Ilesh");
    assert_int_equal(character_get(realm->state, planet_get(realm->state, MARCH)->viceroy)->house.n,
                     ILESH.n);
}

static void nothing_is_sworn_or_ceded_for_a_player_who_is_away(void **fixture)
{
    static const char *const offers[] = {
        "offer Aurel: ask fealty", "offer Aurel: ask holding March", "offer Aurel: ask votes"};
    Realm *realm = *fixture;
    house_edit(realm->world, OKORO)->power = FIXED(1000);
    for (int i = 0; i < COUNT_OF(offers); i++) {
        house_edit(realm->world, AUREL)->away = FLAG_NO;
        assert_int_equal(realm_refusal(realm, OKORO, offers[i]), REFUSAL_NONE);
        house_edit(realm->world, AUREL)->away = FLAG_YES;
        assert_int_equal(realm_refusal(realm, OKORO, offers[i]), REFUSAL_ABSENT);
    }
}

/* Returns whether it was accepted, on a copy of the game in which nobody else gives an order. */
static bool is_accepted(const World *world, Order order)
{
    World *copy = world_copy(world);
    order_apply(copy, order);
    turn_answer_offers(copy);
    world_tick(copy, 1);
    bool accepted = false;
    EACH(event, event_between(&copy->state, state_game(&world->state)->events_told + 1, INT32_MAX))
        accepted |= event->kind == EVENT_OFFER_ACCEPTED && SAME(event->house, order.house) &&
                    SAME(event->other, order.offer.other);
    world_free(copy);
    return accepted;
}

TEST(would_accept_is_true_and_so_is_what_it_would_take)
{
    Library *library = library_with(NULL);
    World *world = world_of(library, 3, 60);
    Lookout lookout = {0};
    OrderList legal = {0};
    int answers[2] = {0}, sweetened = 0;
    for (int round = 0; round < 6; round++) {
        world_play(world, 13);
        const Snapshot *snapshot = lookout_take(&lookout, world, turn_house(world));
        const State *seen = &snapshot->state;
        legal.count = 0;
        orders_legal(snapshot, &legal);
        EACH(order, legal) {
            if (!order_proposes(order) ||
                offer_between(&world->state, order->offer.other.n, order->offer.other.n).count)
                continue;
            Deal deal = order_deal(order);
            bool would = deal_verdict(seen, &deal, deal.other, NULL) >= 0;
            assert_int_equal(is_accepted(world, *order), would);
            answers[would]++;
            if (would || !deal_sweeten(seen, &deal, house_sweeteners(seen, deal.proposer)))
                continue;
            Order better = deal_order(&deal);
            assert_int_equal(order_check(&world->state, &better).kind, REFUSAL_NONE);
            if (!is_accepted(world, better)) {
                Arena arena = {0};
                fail_msg("%s is refused", order_write(&arena, seen, &better, NAMING_NAMES));
            }
            sweetened++;
        }
    }
    assert_true(answers[false] > 10 && answers[true] > 10 && sweetened > 5);
    ARRAY_FREE(&legal);
    lookout_free(&lookout);
    world_free(world);
    library_free(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_promise_is_worth_its_sum_times_the_chance_that_it_is_kept),
        REALM_TEST(promises_of_one_month_draw_on_the_same_means),
        REALM_TEST(a_promise_of_a_crown_pleases_less_than_a_gift_of_many),
        REALM_TEST(a_broken_promise_is_still_owed_and_follows_the_house),
        REALM_TEST(nothing_can_be_offered_to_two_houses_at_once),
        REALM_TEST(an_oath_binds_for_years_and_its_price_is_owed_back),
        REALM_TEST(an_oath_on_terms_that_no_vassal_would_keep_buys_nothing),
        REALM_TEST(an_alliance_is_worth_nothing_to_a_house_in_no_danger),
        REALM_TEST(the_better_of_two_bids_for_the_same_votes_is_taken),
        REALM_TEST(a_player_who_offers_too_little_is_told_what_it_would_take),
        REALM_TEST(a_demand_is_met_by_the_weak_and_an_empty_one_costs_face),
        REALM_TEST(a_petition_goes_to_the_liege_seldom_and_its_denial_is_resented),
        REALM_TEST(nothing_is_sworn_or_ceded_for_a_player_who_is_away),
        cmocka_unit_test(would_accept_is_true_and_so_is_what_it_would_take),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
