/* Offers and strife: each way to grow, and a vassal's endings, reached through orders. */
#include "rules/court/opinion.h"
#include "rules/diet/crown.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/war/muster.h"
#include "sim/diet/crown.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"
#include "support/realm.h"

static Event agree(Realm *realm, HouseId house, const char *text)
{
    return realm_act(realm, house, text, EVENT_OFFER_ACCEPTED);
}

/* The strength of so many cutters. */
static Fixed cutters(Realm *realm, double ships)
{
    return fixed_mul(force_get(realm->state, (ForceId){1})->might, fixed_from_double(ships));
}

static void the_answer_is_the_one_that_could_be_read_beforehand(void **fixture)
{
    Realm *realm = *fixture;

    /* 15% of 30 crowns a month for 60 months and of 1,000 in pride, and 50 for caution. */
    assert_fixed(realm_verdict(realm, AUREL, "offer Varga: ask tribute 40%"),
                 -0.15 * (1800 + 1000) - 50);
    assert_fixed(realm_verdict(realm, AUREL, "offer Varga: ask tribute 40%; give crowns 470"), 0);
    agree(realm, AUREL, "offer Varga: ask tribute 40%; give crowns 470");
    assert_fixed(house_get(realm->state, VARGA)->tribute, 0.4);
    assert_fixed(house_get(realm->state, VARGA)->ledger[ENTRY_HANDOVER], 470);
    realm_act(realm, AUREL, "offer Okoro: ask fealty", EVENT_OFFER_DECLINED);
}

static void an_offer_to_a_seat_waits_for_its_answer(void **fixture)
{
    Realm *realm = *fixture;
    realm_act(realm, OKORO, "offer Aurel: give trade; ask crowns 50", EVENT_OFFER);
    realm_act(realm, VARGA, "offer Aurel: give alliance", EVENT_OFFER);
    agree(realm, AUREL, "accept Okoro");
    assert_non_null(pact_find(realm->state, AUREL, OKORO, PACT_TRADE));
    assert_int_equal(realm_await(realm, EVENT_OFFER_DECLINED, 1).house.n, VARGA.n);

    /* The envoy carries the crowns, so they are there whatever is spent meanwhile. */
    realm_act(realm, OKORO, "offer Aurel: give crowns 800", EVENT_OFFER);
    house_edit(realm->world, OKORO)->treasury = 0;
    agree(realm, AUREL, "accept Okoro");
    assert_fixed(house_get(realm->state, AUREL)->ledger[ENTRY_HANDOVER], 800);
}

static void
a_sovereign_is_tempted_to_swear_with_its_lands_and_two_years_of_that_are_dominion(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, AUREL)->treasury = FIXED(20000);
    world_game(realm->world)->month = 70;
    agree(realm, AUREL,
          "offer Okoro: ask fealty; ask tribute 0%; give protection; give crowns 12000");
    assert_int_equal(house_get(realm->state, OKORO)->liege.n, AUREL.n);
    assert_int_equal(planet_get(realm->state, ABROAD)->holder.n, OKORO.n);
    assert_true(house_get(realm->state, OKORO)->protection &&
                !house_get(realm->state, OKORO)->tribute);
    Event ending = realm_await(realm, EVENT_ENDING, 24);
    assert_int_equal(ending.ending.ending, ENDING_DOMINION);
    assert_int_equal(ending.month, 70 + 24);
}

static void a_federation_has_vassals_with_vassals_of_their_own(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, VARGA)->treasury = FIXED(3000);
    agree(realm, VARGA, "offer Ilesh: ask fealty; give crowns 2500");
    assert_int_equal(house_get(realm->state, ILESH)->liege.n, VARGA.n);
    assert_int_equal(house_sovereign(realm->state, ILESH).n, AUREL.n);
    realm_fleet(realm, VARGA, 10);
    assert_int_equal(house_muster(realm->state, AUREL, NULL), cutters(realm, 10 * 0.8));

    Order circle = realm_parse(realm, ILESH, "offer Aurel: ask fealty");
    assert_int_equal(order_check(realm->state, &circle).kind, REFUSAL_CIRCLE);
}

static void a_holding_buys_loyalty_and_a_landless_house_then_owes_a_force(void **fixture)
{
    Realm *realm = *fixture;
    Fixed loyalty = house_loyalty_target(realm->state, ILESH, NULL);
    agree(realm, AUREL, "offer Ilesh: give holding March");
    assert_int_equal(house_get(realm->state, ILESH)->capital.n, MARCH.n);
    assert_true(house_loyalty_target(realm->state, ILESH, NULL) > loyalty + PERCENT(15));
    assert_int_equal(force_get(realm->state, house_forces(realm->state, ILESH).items[0])->ships, 3);
    assert_true(house_muster(realm->state, AUREL, NULL) >= cutters(realm, 3 * 0.8));
}

static void spoils_buy_a_levy_and_are_paid_when_the_gale_is_over(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, VARGA)->levy = PERCENT(50);
    agree(realm, AUREL, "offer Varga: ask levy 100%; give spoils 500");
    assert_fixed(house_get(realm->state, VARGA)->levy, 1);
    assert_int_equal(realm_await(realm, EVENT_PROMISE_KEPT, 70).month, 63 + WARNING_MONTHS);
    assert_fixed(house_get(realm->state, VARGA)->ledger[ENTRY_HANDOVER], 500);
}

static void a_holding_is_conquered_at_odds_that_were_shown(void **fixture)
{
    Realm *realm = *fixture;
    Order order = realm_parse(realm, AUREL, "attack Abroad");
    Strife strife = attack_strife(realm->state, &order);
    realm_fleet(realm, AUREL, 10);
    realm_fleet(realm, VARGA, 5);
    realm_fleet(realm, OKORO, 7);
    assert_int_equal(order_check(realm->state, &order).kind, REFUSAL_FIRST_YEAR);
    /* A levy serves abroad with half its ships, and four content vassals in five come. */
    assert_in_range(strife_attack(realm->state, &strife, NULL), cutters(realm, 12) - 1,
                    cutters(realm, 12) + 1);
    assert_int_equal(strife_defence(realm->state, &strife, NULL), cutters(realm, 7));

    world_game(realm->world)->month = PEACEFUL_MONTHS;
    realm_exalt(realm, AUREL);
    int declared = realm_act(realm, AUREL, "attack Abroad", EVENT_ATTACK).month;
    assert_int_equal(realm_await(realm, EVENT_WAR, 9).month, declared + 4);
    assert_string_equal(realm_causes(realm, realm_await(realm, EVENT_CONQUEST, 12).id),
                        "conquest invasion blockade battle war attack");
    assert_int_equal(planet_get(realm->state, ABROAD)->holder.n, AUREL.n);
    assert_fixed(house_get(realm->state, AUREL)->fear, 0.25);
}

static void an_ally_adds_to_a_defence_and_a_truce_calls_off_the_attack(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    agree(realm, VARGA, "offer Okoro: give alliance; give crowns 600");
    Strife claim = {VARGA, AUREL, AIM_THRONE};
    realm_fleet(realm, VARGA, 4);
    realm_fleet(realm, OKORO, 6);
    assert_int_equal(strife_attack(realm->state, &claim, NULL), cutters(realm, 4 + 6 * 0.5));

    realm_act(realm, OKORO, "attack March", EVENT_ATTACK);
    realm_fleet(realm, AUREL, 20);
    agree(realm, AUREL, "offer Okoro: give truce; give crowns 200");
    assert_int_equal(strife_all(realm->state).count, 0);
}

static void a_sovereign_can_make_peace_for_a_vassal(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    realm_fleet(realm, OKORO, 6);
    realm_fleet(realm, AUREL, 20);
    realm_act(realm, OKORO, "attack Fief", EVENT_ATTACK);
    agree(realm, AUREL, "offer Okoro: give truce");
    assert_int_equal(strife_all(realm->state).count, 0);
}

static void a_backed_vassal_who_breaks_free_becomes_a_puppet(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    realm_exalt(realm, OKORO);
    realm_act(realm, OKORO, "back Ada Varga", EVENT_ACTION);
    realm_act(realm, VARGA, "renounce Ada Aurel", EVENT_ULTIMATUM);
    Event sworn = realm_await(realm, EVENT_FEALTY_SWORN, 9);
    assert_string_equal(realm_causes(realm, sworn.id),
                        "fealty_sworn independence revolt ultimatum action");
    assert_int_equal(house_get(realm->state, VARGA)->liege.n, OKORO.n);
}

static void a_vassal_seat_chooses_its_own_stance_and_can_take_the_throne(void **fixture)
{
    Realm *realm = *fixture;
    realm_seat(realm, VARGA);
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    realm_act(realm, VARGA, "withhold Ada Aurel", EVENT_STANCE_WORSE);
    realm_wait(realm, 3);
    assert_fixed(house_get(realm->state, VARGA)->ledger[ENTRY_TRIBUTE], 0);
    realm_act(realm, VARGA, "league Ada Aurel", EVENT_STANCE_WORSE);
    realm_wait(realm, 3);
    assert_int_equal(strife_all(realm->state).count, 0);
    realm_act(realm, VARGA, "submit Ada Aurel", EVENT_STANCE_BETTER);

    realm_exalt(realm, VARGA);
    realm_act(realm, VARGA, "claim Ada Aurel", EVENT_ULTIMATUM);
    realm_await(realm, EVENT_DEPOSED, 9);
    assert_int_equal(house_sovereign(realm->state, ILESH).n, VARGA.n);
}

static void another_sovereign_can_lead_a_league_and_take_the_throne(void **fixture)
{
    Realm *realm = *fixture;
    realm_seat(realm, VARGA);
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    Order early = realm_parse(realm, OKORO, "challenge Ada Aurel");
    assert_int_equal(order_check(realm->state, &early).kind, REFUSAL_NO_LEAGUE);

    house_edit(realm->world, VARGA)->stance = STANCE_IN_LEAGUE;
    realm_fleet(realm, VARGA, 4);
    realm_fleet(realm, OKORO, 6);
    assert_int_equal(strife_attack(realm->state, &(Strife){OKORO, AUREL, AIM_THRONE}, NULL),
                     cutters(realm, 4 + 6));

    realm_exalt(realm, OKORO);
    realm_act(realm, OKORO, "challenge Ada Aurel", EVENT_ATTACK);
    realm_await(realm, EVENT_DEPOSED, 18);
    assert_int_equal(house_get(realm->state, VARGA)->liege.n, OKORO.n);
    assert_int_equal(house_get(realm->state, AUREL)->liege.n, OKORO.n);
}

static void a_vassal_who_breaks_away_and_outlasts_the_last_gale_is_free(void **fixture)
{
    Realm *realm = *fixture;
    realm_seat(realm, VARGA);
    world_game(realm->world)->month = 160;
    realm_exalt(realm, VARGA);
    realm_act(realm, VARGA, "renounce Ada Aurel", EVENT_ULTIMATUM);
    realm_await(realm, EVENT_INDEPENDENCE, 9);
    Event ending = realm_await(realm, EVENT_ENDING, 36);
    assert_int_equal(ending.ending.ending, ENDING_FREE);
    assert_int_equal(ending.month, 197);
}

static void freedom_counts_only_once_it_has_been_held_for_two_years(void **fixture)
{
    Realm *realm = *fixture;
    realm_seat(realm, VARGA);
    world_game(realm->world)->month = 180;
    realm_exalt(realm, VARGA);
    realm_act(realm, VARGA, "renounce Ada Aurel", EVENT_ULTIMATUM);
    int freed = realm_await(realm, EVENT_INDEPENDENCE, 9).month;
    Event ending = realm_await(realm, EVENT_ENDING, 36);
    assert_int_equal(ending.ending.ending, ENDING_FREE);
    assert_in_range(ending.month, freed + 24, freed + 35);
}

static void a_vassal_whose_votes_were_needed_and_who_is_owed_is_kingmaker(void **fixture)
{
    Realm *realm = *fixture;
    realm_seat(realm, VARGA);
    world_game(realm->world)->month = 195;
    realm_character(realm, "Ada Aurel")->prestige = realm_character(realm, "Ada Varga")->prestige =
        FIXED(2000);
    EACH(planet, house_domain(realm->state, AUREL))
        planet_edit(realm->world, *planet)->support_mean = PERCENT(95);
    houses_take_stock(realm->world);
    diet_count(realm->world);
    agree(realm, VARGA, "offer Aurel: give votes; ask spoils 100");
    assert_true(house_get(realm->state, AUREL)->votes > PERCENT(67));
    assert_int_equal(realm_await(realm, EVENT_ENDING, 1).ending.ending, ENDING_KINGMAKER);
}

static void a_short_reign_needs_only_half_the_votes(void **fixture)
{
    Realm *realm = *fixture;
    static const struct {
        int length;
        double needed;
    } reigns[] = {{60, 0.5}, {119, 0.5}, {120, 0.666667}, {0, 0.666667}};
    for (int i = 0; i < COUNT_OF(reigns); i++) {
        world_game(realm->world)->length = reigns[i].length;
        assert_fixed(diet_majority(realm->state), reigns[i].needed);
    }
}

static void votes_can_be_bought_from_another_realm(void **fixture)
{
    Realm *realm = *fixture;
    Fixed ours = house_votes(realm->state, AUREL, NULL);
    house_edit(realm->world, OKORO)->reputation = FIXED_ONE;
    pact_add(realm->world, (Pact){OKORO, AUREL, PACT_VOTES, 60});

    /* All the votes of its 40 Power, and of its one world in four. */
    assert_fixed(house_votes(realm->state, AUREL, NULL) - ours, 40.0 / 240 + 1.0 / 8);
    assert_int_equal(house_votes(realm->state, OKORO, NULL), 0);
}

static void a_pledge_of_votes_leaves_the_one_the_other_way_standing(void **fixture)
{
    Realm *realm = *fixture;
    pact_make(realm->world, AUREL, OKORO, PACT_VOTES, (EventId){0});
    pact_make(realm->world, OKORO, AUREL, PACT_VOTES, (EventId){0});
    assert_non_null(pact_find(realm->state, AUREL, OKORO, PACT_VOTES));
    assert_non_null(pact_find(realm->state, OKORO, AUREL, PACT_VOTES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(the_answer_is_the_one_that_could_be_read_beforehand),
        REALM_TEST(an_offer_to_a_seat_waits_for_its_answer),
        REALM_TEST(
            a_sovereign_is_tempted_to_swear_with_its_lands_and_two_years_of_that_are_dominion),
        REALM_TEST(a_federation_has_vassals_with_vassals_of_their_own),
        REALM_TEST(a_holding_buys_loyalty_and_a_landless_house_then_owes_a_force),
        REALM_TEST(spoils_buy_a_levy_and_are_paid_when_the_gale_is_over),
        REALM_TEST(a_holding_is_conquered_at_odds_that_were_shown),
        REALM_TEST(an_ally_adds_to_a_defence_and_a_truce_calls_off_the_attack),
        REALM_TEST(a_sovereign_can_make_peace_for_a_vassal),
        REALM_TEST(a_backed_vassal_who_breaks_free_becomes_a_puppet),
        REALM_TEST(a_vassal_seat_chooses_its_own_stance_and_can_take_the_throne),
        REALM_TEST(another_sovereign_can_lead_a_league_and_take_the_throne),
        REALM_TEST(a_vassal_who_breaks_away_and_outlasts_the_last_gale_is_free),
        REALM_TEST(freedom_counts_only_once_it_has_been_held_for_two_years),
        REALM_TEST(a_vassal_whose_votes_were_needed_and_who_is_owed_is_kingmaker),
        REALM_TEST(a_short_reign_needs_only_half_the_votes),
        REALM_TEST(votes_can_be_bought_from_another_realm),
        REALM_TEST(a_pledge_of_votes_leaves_the_one_the_other_way_standing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
