/* The AI's diplomacy, on staged situations: what it offers, asks, concedes and rules. */
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "rules/realm/verdict.h"
#include "sim/realm/house.h"
#include "staging.h"

/* The first deal with that clause that a House would propose within some months, while the realm
 * stands still. */
static Deal proposed(Realm *realm, HouseId house, ClauseKind kind)
{
    Deal found = {0};
    int start = state_game(realm->state)->month;
    for (int month = start; month < start + 6 && !found.count; month++) {
        world_game(realm->world)->month = month;
        EACH(order, stage_decide(realm, house)) {
            Deal deal = order_proposes(order) ? order_deal(order) : (Deal){0};
            found = !found.count && (deal_clause(&deal, kind, house) ||
                                     deal_clause(&deal, kind, deal.other))
                        ? deal
                        : found;
        }
    }
    world_game(realm->world)->month = start;
    return found;
}

static void enrich(Realm *realm, HouseId house)
{
    house_edit(realm->world, house)->treasury = house_edit(realm->world, house)->coffers =
        FIXED(16000);
}

static void its_answers_are_its_own_orders(void **fixture)
{
    Realm *realm = *fixture;
    offer_add(realm->world, (Offer){OKORO, VARGA, 2, .clause = {CLAUSE_TRADE}});
    offer_add(realm->world,
              (Offer){OKORO, ILESH, 2, .clause = {CLAUSE_FEALTY}, .asked = {FLAG_YES}});
    OrderSpan orders = stage_decide(realm, OKORO);
    assert_int_equal(stage_find(orders, ORDER_ACCEPT)->accept.other.n, VARGA.n);
    bool declined = false;
    EACH(order, orders)
        declined |= order->kind == ORDER_DECLINE && SAME(order->decline.other, ILESH);
    assert_true(declined);
}

static void
it_sues_for_peace_in_a_war_that_it_is_losing_on_terms_that_would_be_taken(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    enrich(realm, OKORO);
    realm_fleet(realm, OKORO, 5);
    realm_fleet(realm, AUREL, 50);
    assert_int_equal(proposed(realm, OKORO, CLAUSE_TRUCE).count, 0);
    realm_act(realm, AUREL, "attack Abroad", EVENT_ATTACK);
    Deal peace = proposed(realm, OKORO, CLAUSE_TRUCE);
    assert_int_equal(peace.other.n, AUREL.n);
    assert_true(peace.count > 1 && deal_verdict(realm->state, &peace, AUREL, NULL) >= 0);
}

static void in_danger_it_seeks_an_ally(void **fixture)
{
    Realm *realm = *fixture;
    house_swear(realm->world, VARGA, (HouseId){0});
    world_reindex(realm->world);
    enrich(realm, OKORO);
    realm_fleet(realm, VARGA, 10);
    assert_int_equal(proposed(realm, OKORO, CLAUSE_ALLIANCE).count, 0);
    claim_add(realm->world, (Claim){AUREL, OKORO, RIGHT_WORLD, ABROAD});
    assert_int_equal(proposed(realm, OKORO, CLAUSE_ALLIANCE).other.n, VARGA.n);
}

static void it_turns_the_vassals_of_whoever_is_about_to_win(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    enrich(realm, OKORO);
    house_edit(realm->world, VARGA)->loyalty = PERCENT(30);
    house_edit(realm->world, AUREL)->votes = PERCENT(64);
    Deal deal = proposed(realm, OKORO, CLAUSE_FEALTY);
    assert_int_equal(deal.other.n, VARGA.n);
    assert_true(deal_verdict(realm->state, &deal, VARGA, NULL) >= 0);
}

static void it_outbids_a_pledge_as_the_diet_nears(void **fixture)
{
    Realm *realm = *fixture;
    enrich(realm, OKORO);
    house_edit(realm->world, OKORO)->votes = PERCENT(60);
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    assert_int_equal(proposed(realm, OKORO, CLAUSE_VOTES).count, 0);

    int month = world_game(realm->world)->month = gale_calendar_end(realm->state) - 24;
    pact_add(realm->world, (Pact){VARGA, AUREL, PACT_VOTES, month + 60, .price = FIXED(500)});
    pact_add(realm->world, (Pact){ILESH, OKORO, PACT_VOTES, month + 60});
    pact_add(realm->world, (Pact){OKORO, AUREL, PACT_REBUFF, month + 60});
    Deal deal = proposed(realm, OKORO, CLAUSE_VOTES);
    assert_int_equal(deal.other.n, VARGA.n);
    assert_true(deal_sum(&deal, CLAUSE_CROWNS, OKORO) > FIXED(500));
}

static void a_discontented_vassal_petitions(void **fixture)
{
    Realm *realm = *fixture;
    assert_null(stage_find(stage_decide(realm, VARGA), ORDER_PETITION));
    house_edit(realm->world, VARGA)->stance = STANCE_COMPLAINING;
    assert_non_null(stage_find(stage_decide(realm, VARGA), ORDER_PETITION));
}

static void a_liege_rules_for_the_house_that_it_can_least_afford_to_offend(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = 24;
    claim_add(realm->world, (Claim){ILESH, VARGA, RIGHT_PRECEDENCE});
    const HouseId houses[] = {VARGA, ILESH};
    for (int i = 0; i < COUNT_OF(houses); i++) {
        house_edit(realm->world, houses[i])->power = FIXED(100);
        house_edit(realm->world, houses[1 - i])->power = FIXED(10);
        const Order *ruling = stage_find(stage_decide(realm, AUREL), ORDER_JUDGE);
        assert_non_null(ruling);
        assert_int_equal(ruling->judge.other.n, houses[i].n);
    }
}

static void a_liege_concedes_to_a_league_only_if_it_might_lose(void **fixture)
{
    Realm *realm = *fixture;
    strife_add(realm->world, (Strife){VARGA, AUREL, AIM_TERMS, .due = 1});
    realm_fleet(realm, VARGA, 10);
    realm_fleet(realm, AUREL, 20);
    assert_null(stage_find(stage_decide(realm, AUREL), ORDER_CONCEDE));
    realm_fleet(realm, VARGA, 20);
    assert_non_null(stage_find(stage_decide(realm, AUREL), ORDER_CONCEDE));
}

static void it_gives_a_house_to_a_servant_who_would_otherwise_take_one(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Eve Aurel")->following = PERCENT(90);
    for (int month = 0; month < 12 && state_count(realm->state, TABLE_HOUSE) == 4; month++)
        stage_until(realm, AUREL, ORDER_ACT, 1);
    assert_int_equal(event_latest(realm->state, EVENT_HOUSE_FOUNDED)->house_founded.origin,
                     ORIGIN_GRANT);
}

static void a_liege_strips_a_vassal_that_keeps_no_ships(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = 64;
    for (int found_short = 0; found_short < 2; found_short++) {
        if (found_short)
            pact_add(realm->world, (Pact){AUREL, VARGA, PACT_SHORTFALL, 80});
        bool revokes = false;
        OrderSpan orders = stage_decide(realm, AUREL);
        EACH(order, orders)
            revokes |= order->kind == ORDER_ACT &&
                       order->act.action.n == realm_definition(realm, DEF_ACTION, "revoke");
        assert_int_equal(revokes, found_short);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(its_answers_are_its_own_orders),
        REALM_TEST(it_sues_for_peace_in_a_war_that_it_is_losing_on_terms_that_would_be_taken),
        REALM_TEST(in_danger_it_seeks_an_ally),
        REALM_TEST(it_turns_the_vassals_of_whoever_is_about_to_win),
        REALM_TEST(it_outbids_a_pledge_as_the_diet_nears),
        REALM_TEST(a_discontented_vassal_petitions),
        REALM_TEST(a_liege_rules_for_the_house_that_it_can_least_afford_to_offend),
        REALM_TEST(a_liege_concedes_to_a_league_only_if_it_might_lose),
        REALM_TEST(a_liege_strips_a_vassal_that_keeps_no_ships),
        REALM_TEST(it_gives_a_house_to_a_servant_who_would_otherwise_take_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
