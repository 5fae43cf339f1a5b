/* Prices, trade between realms, chokepoints and charters, worked out by hand from support/realm.h.
 */
#include "rules/court/opinion.h"
#include "rules/realm/charter.h"
#include "rules/realm/claim.h"
#include "rules/realm/commerce.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/policy.h"
#include "rules/stat.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/market.h"
#include "sim/realm/commerce.h"
#include "sim/worlds/convoy.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/market.h"
#include "sim/worlds/trade.h"
#include "sim/worlds/treasury.h"
#include "support/realm.h"

static void grant_rights(Realm *realm)
{
    rights_grant(realm->world, AUREL, OKORO, (Fixed[2]){0}, (EventId){0});
}

/* Home has power to spare, and Abroad asks for the 25 that its convoys can bring. */
static void black_out_abroad(Realm *realm)
{
    realm_colony(realm, HOME)->stock[GOOD_ENERGY] = FIXED(1000);
    realm_colony(realm, ABROAD)->stock[GOOD_ENERGY] = 0;
}

/* Only one world has any rare ore. */
static void leave_one_lode(Realm *realm, PlanetId lode)
{
    EACH(id, state_settled(realm->state)) {
        body_edit(realm->world, *id)->richness[GOOD_RARE] = SAME(*id, lode) ? 100 : 0;
        planet_output(realm->state, *id, realm_colony(realm, *id)->made);
    }
}

static void each_hub_has_a_price_that_follows_supply_stores_and_want(void **fixture)
{
    Realm *realm = *fixture;
    EACH(id, state_settled(realm->state))
        realm_colony(realm, *id)->stock[GOOD_FOOD] = FIXED(300);
    markets_review(realm->world);
    assert_fixed(planet_price(realm->state, ABROAD, GOOD_FOOD), 0.1);

    Colony *abroad = realm_colony(realm, ABROAD);
    abroad->made[GOOD_FOOD] = abroad->stock[GOOD_FOOD] = abroad->used[GOOD_FOOD] = 0;
    abroad->shortage[GOOD_FOOD] = FIXED_ONE;
    markets_review(realm->world);
    double target = 0.1 * 1.5 * 1.5 * 2.5;
    assert_fixed(planet_price(realm->state, ABROAD, GOOD_FOOD), 0.1 + (target - 0.1) / 4);
    assert_fixed(planet_price(realm->state, FIEF, GOOD_FOOD), 0.1);
}

static void a_hub_that_is_left_wanting_bids_up_the_price_at_one_that_has_sold_out(void **fixture)
{
    Realm *realm = *fixture;
    grant_rights(realm);
    realm_colony(realm, ABROAD)->stock[GOOD_ENERGY] = 0;
    markets_review(realm->world);
    const Market *home = hub_market(realm->state, HOME);
    Fixed alone = market_price_target(realm->state, home, GOOD_ENERGY, NULL);
    convoys_sail(realm->world);
    assert_in_range(market_price_target(realm->state, home, GOOD_ENERGY, NULL) * 2 - alone -
                        planet_price(realm->state, ABROAD, GOOD_ENERGY),
                    0, 1);
}

static void realms_trade_only_under_rights_and_along_the_lanes(void **fixture)
{
    Realm *realm = *fixture;
    black_out_abroad(realm);
    convoys_sail(realm->world);
    assert_fixed(realm_inbound(realm, ABROAD, GOOD_ENERGY), 0);

    grant_rights(realm);
    convoys_sail(realm->world);
    assert_fixed(realm_inbound(realm, ABROAD, GOOD_ENERGY), 25);
    assert_int_equal(planet_convoys_due(realm->state, ABROAD).items[0].arrival, 200 / 25);
    assert_fixed(realm_colony(realm, HOME)->treasury, 56 + 2.5);
}

static void a_tariff_goes_to_the_house_that_laid_it(void **fixture)
{
    Realm *realm = *fixture;
    grant_rights(realm);
    realm_act(realm, AUREL, "set trade with Okoro to tariff", EVENT_TRADE_TERMS);
    assert_non_null(pact_find(realm->state, AUREL, OKORO, PACT_TRADE));
    Fixed own = house_get(realm->state, AUREL)->treasury,
          theirs = realm_colony(realm, ABROAD)->treasury;
    Passage passage = planets_passage(realm->world, ABROAD, HOME);
    convoy_sell(realm->world, (Sale){HOME, ABROAD, GOOD_ENERGY, FIXED(10), FIXED_ONE, &passage});
    assert_fixed(house_get(realm->state, AUREL)->treasury - own, 4);
    assert_fixed(theirs - realm_colony(realm, ABROAD)->treasury, 10 + 4);
}

static void an_embargo_on_a_partner_breaks_faith_and_is_blamed_for_the_dearth(void **fixture)
{
    Realm *realm = *fixture;
    leave_one_lode(realm, HOME);
    grant_rights(realm);
    realm_act(realm, AUREL, "set trade with Okoro to embargo", EVENT_TRADE_TERMS);
    assert_null(pact_find(realm->state, AUREL, OKORO, PACT_TRADE));
    assert_true(house_get(realm->state, AUREL)->reputation < PERCENT(80));
    assert_non_null(pact_find(realm->state, OKORO, AUREL, PACT_AFFRONT));
    assert_int_equal(realm_refusal(realm, AUREL, "set trade with Okoro to embargo"),
                     REFUSAL_ALREADY_SO);

    Event dearth = realm_await(realm, EVENT_DEARTH, 6);
    assert_int_equal(dearth.planet.n, ABROAD.n);
    assert_int_equal(dearth.dearth.good, GOOD_RARE);
    assert_string_equal(realm_causes(realm, dearth.id), "dearth trade_terms");
}

static void a_tariff_can_be_bought_off_and_then_not_laid_again_with_honour(void **fixture)
{
    Realm *realm = *fixture;
    leave_one_lode(realm, HOME);
    grant_rights(realm);
    assert_int_equal(realm_refusal(realm, OKORO, "offer Aurel: ask trade"), REFUSAL_ALREADY_SO);
    realm_act(realm, AUREL, "set trade with Okoro to tariff", EVENT_TRADE_TERMS);
    assert_true(realm_verdict(realm, OKORO, "offer Aurel: ask trade") < 0);

    realm_wait(realm, 12);
    realm_act(realm, AUREL, "offer Okoro: give trade", EVENT_OFFER_ACCEPTED);
    assert_int_equal(trade_terms(realm->state, AUREL, OKORO), TERMS_OPEN);
    Fixed reputation = house_get(realm->state, AUREL)->reputation;
    realm_act(realm, AUREL, "set trade with Okoro to tariff", EVENT_TRADE_TERMS);
    assert_null(pact_find(realm->state, AUREL, OKORO, PACT_TRADE));
    assert_true(house_get(realm->state, AUREL)->reputation < reputation);
}

static void lifting_an_embargo_earns_no_quick_ransom_and_no_thanks(void **fixture)
{
    Realm *realm = *fixture;
    leave_one_lode(realm, HOME);
    realm_act(realm, AUREL, "set trade with Varga to embargo", EVENT_TRADE_TERMS);
    assert_true(realm_verdict(realm, AUREL, "offer Varga: give trade; ask crowns 10") < 0);
    assert_false(
        offer_is_routine(realm->state, &(Offer){AUREL, VARGA, 9, .clause = {CLAUSE_TRADE}}));

    pact_edit(realm->world, pact_find(realm->state, AUREL, VARGA, PACT_EMBARGO))->until -= 12;
    realm_act(realm, AUREL, "offer Varga: give trade; ask crowns 10", EVENT_OFFER_ACCEPTED);
    assert_true(realm_remembered(realm, VARGA, AUREL, DEED_BARGAIN) <= 0);
    assert_true(realm_remembered(realm, VARGA, AUREL, DEED_STINTED) < -PERCENT(20));
}

static void a_war_breaks_trade_rights_that_were_paid_for(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = 12;
    rights_grant(realm->world, AUREL, OKORO, (Fixed[2]){FIXED(300)}, (EventId){0});
    realm_exalt(realm, AUREL);
    realm_order(realm, AUREL, "attack Abroad");
    assert_fixed(realm_await(realm, EVENT_WORD_BROKEN, 12).word_broken.crowns, 300);
}

static void a_liege_that_parts_with_a_chartered_world_owes_the_rest_of_the_term(void **fixture)
{
    Realm *realm = *fixture;
    charter_grant(realm->world, (Charter){AUREL, VARGA, MARCH}, (EventId){0});
    planet_seize(realm->world, MARCH, OKORO, (EventId){0});
    charters_review(realm->world);
    PromiseSpan promises = promise_between(realm->state, AUREL.n, AUREL.n);
    assert_int_equal(promises.count, 1);
    EACH(promise, promises)
        assert_fixed(promise->crowns, 14 * 120);
}

static void monopolies_of_two_goods_can_be_offered_at_once(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "offer Varga: give monopoly food");
    assert_int_equal(realm_refusal(realm, AUREL, "offer Ilesh: give monopoly rare"), REFUSAL_NONE);
    assert_int_equal(realm_refusal(realm, AUREL, "offer Ilesh: give monopoly food"),
                     REFUSAL_OFFERED_ELSEWHERE);
}

static void a_system_on_the_way_can_toll_a_convoy_or_choke_it(void **fixture)
{
    Realm *realm = *fixture;
    realm_build_dock(realm, HOME);
    realm_build_dock(realm, FIEF);
    Passage passage = planets_passage(realm->world, ABROAD, HOME);
    assert_int_equal(passage.choke.obstacle, OBSTACLE_NONE);
    assert_int_equal(passage.tollgates.count, 1);
    convoy_sell(realm->world, (Sale){HOME, ABROAD, GOOD_ENERGY, FIXED(10), FIXED_ONE, &passage});
    assert_fixed(realm_colony(realm, FIEF)->treasury, 56 + 1);

    realm_act(realm, VARGA, "set trade with Okoro to embargo", EVENT_TRADE_TERMS);
    Choke choke = planets_passage(realm->world, ABROAD, HOME).choke;
    assert_true(choke.obstacle == OBSTACLE_CLOSURE && SAME(choke.by, VARGA) &&
                SAME(choke.planet, FIEF));
    grant_rights(realm);
    black_out_abroad(realm);
    convoys_sail(realm->world);
    Fixed need = realm_colony(realm, ABROAD)->needed[GOOD_ENERGY];
    assert_int_equal(realm_inbound(realm, ABROAD, GOOD_ENERGY), FIXED(10) + need / 2 / 5);

    realm_colony(realm, FIEF)->besieger = ILESH;
    choke = planets_passage(realm->world, ABROAD, HOME).choke;
    assert_true(choke.obstacle == OBSTACLE_BLOCKADE && choke.share == PERCENT(10));
}

static void whoever_holds_the_lode_has_leverage_and_knows_it(void **fixture)
{
    Realm *realm = *fixture;
    leave_one_lode(realm, HOME);
    Fixed needy = realm_verdict(realm, AUREL, "offer Okoro: give trade");
    assert_fixed(houses_dependence(realm->state, AUREL, OKORO).sold[GOOD_RARE], 1);

    leave_one_lode(realm, ABROAD);
    Dependence dependence = houses_dependence(realm->state, AUREL, OKORO);
    assert_fixed(dependence.bought[GOOD_RARE], 3);
    assert_fixed(dependence.own, 3 * 4);
    assert_fixed(dependence.theirs, 3);
    assert_true(realm_verdict(realm, AUREL, "offer Okoro: give trade") < needy - FIXED(100));
}

static void a_charter_enriches_its_holder_and_its_world_until_it_ends(void **fixture)
{
    Realm *realm = *fixture;
    Fixed power = house_power(realm->state, VARGA, NULL),
          commerce = planet_commerce(realm->state, MARCH, NULL);
    charter_grant(realm->world, (Charter){AUREL, VARGA, MARCH}, (EventId){0});
    assert_fixed(house_power(realm->state, VARGA, NULL) - power, 70 * 2 * 1.6 * 0.25 * 0.25 / 2);
    assert_int_equal(planet_commerce(realm->state, MARCH, NULL), commerce * 6 / 5);
    assert_int_equal(realm_refusal(realm, AUREL, "offer Ilesh: give charter March"),
                     REFUSAL_CHARTERED);
    assert_int_equal(realm_refusal(realm, AUREL, "offer Okoro: give charter Home"),
                     REFUSAL_NO_OATH);
    treasuries_collect(realm->world);
    assert_fixed(house_get(realm->state, VARGA)->ledger[ENTRY_CHARTERS], 64 * 1.2 * 0.25 * 0.25);

    charter_edit(realm->world, planet_charter(realm->state, MARCH))->until = 2;
    assert_int_equal(realm_await(realm, EVENT_CHARTER_ENDED, 2).house.n, VARGA.n);
    assert_null(planet_charter(realm->state, MARCH));
}

static void a_monopolist_takes_a_share_and_can_withhold_its_good(void **fixture)
{
    Realm *realm = *fixture;
    realm_act(realm, AUREL, "offer Varga: give monopoly energy", EVENT_OFFER_ACCEPTED);
    assert_int_equal(monopoly_over(realm->state, AUREL, GOOD_ENERGY)->holder.n, VARGA.n);
    Fixed before = house_get(realm->state, VARGA)->treasury;
    Passage passage = planets_passage(realm->world, HOME, ABROAD);
    convoy_sell(realm->world, (Sale){ABROAD, HOME, GOOD_ENERGY, FIXED(10), FIXED_ONE, &passage});
    assert_fixed(house_get(realm->state, VARGA)->treasury - before, 4);

    Fixed regard = house_loyalty_target(realm->state, ILESH, NULL);
    charter_grant(realm->world, (Charter){AUREL, VARGA, .good = GOOD_RARE}, (EventId){0});
    assert_fixed(house_loyalty_target(realm->state, ILESH, NULL) - regard, -0.04);

    assert_false(good_barrier(realm->state, OKORO, AUREL, GOOD_ENERGY).by.n);
    house_edit(realm->world, VARGA)->stance = STANCE_OBSTRUCTING;
    assert_int_equal(good_barrier(realm->state, OKORO, AUREL, GOOD_ENERGY).by.n, VARGA.n);
    assert_false(good_barrier(realm->state, OKORO, AUREL, GOOD_FOOD).by.n);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(each_hub_has_a_price_that_follows_supply_stores_and_want),
        REALM_TEST(a_hub_that_is_left_wanting_bids_up_the_price_at_one_that_has_sold_out),
        REALM_TEST(realms_trade_only_under_rights_and_along_the_lanes),
        REALM_TEST(a_tariff_goes_to_the_house_that_laid_it),
        REALM_TEST(an_embargo_on_a_partner_breaks_faith_and_is_blamed_for_the_dearth),
        REALM_TEST(a_tariff_can_be_bought_off_and_then_not_laid_again_with_honour),
        REALM_TEST(lifting_an_embargo_earns_no_quick_ransom_and_no_thanks),
        REALM_TEST(a_war_breaks_trade_rights_that_were_paid_for),
        REALM_TEST(a_liege_that_parts_with_a_chartered_world_owes_the_rest_of_the_term),
        REALM_TEST(monopolies_of_two_goods_can_be_offered_at_once),
        REALM_TEST(a_system_on_the_way_can_toll_a_convoy_or_choke_it),
        REALM_TEST(whoever_holds_the_lode_has_leverage_and_knows_it),
        REALM_TEST(a_charter_enriches_its_holder_and_its_world_until_it_ends),
        REALM_TEST(a_monopolist_takes_a_share_and_can_withhold_its_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
