/* What spares a ruler chores: standing policies, what ends a wait, and undoing any order. */
#include "ai/counsel.h"
#include "prose/realm/policy.h"
#include "rules/realm/attention.h"
#include "rules/realm/policy.h"
#include "sim/orders/order.h"
#include "support/realm.h"

static int routine_points(Realm *realm)
{
    OrderList orders = {0};
    int points = 0;
    counsel_routine(realm_snapshot(realm, AUREL), &orders);
    EACH(order, orders)
        points += order_price(realm->state, order).points;
    ARRAY_FREE(&orders);
    return points;
}

static void a_policy_spends_only_the_points_that_would_be_lost(void **fixture)
{
    Realm *realm = *fixture;
    deed_add(realm->world, (Deed){VARGA, AUREL, DEED_DISPUTED, .weight = -PERCENT(30)});
    assert_int_equal(routine_points(realm), 0);
    realm_order(realm, AUREL, "keep policy courtesy");
    assert_in_range(routine_points(realm), 1, house_spare_points(realm->state, AUREL));
    house_edit(realm->world, AUREL)->points =
        content_for(realm->state, AUREL)->court.carried_points;
    assert_int_equal(routine_points(realm), 0);

    realm_wait(realm, 1);
    assert_true(house_keeps_policy(realm->state, AUREL, POLICY_COURTESY));
    realm_order(realm, AUREL, "drop policy courtesy");
    assert_int_equal(routine_points(realm), 0);
}

static const char *told(Realm *realm, Phrase (*phrase)(Teller teller))
{
    return phrase_plain(&realm->arena,
                        phrase((Teller){&realm->arena, realm_snapshot(realm, AUREL)}));
}

static Phrase why_stopped(Teller teller)
{
    return stop_phrase(teller, 3);
}

static void a_wait_ends_in_a_matters_last_month_unless_such_things_are_passed_over(void **fixture)
{
    Realm *realm = *fixture;
    matter_add(realm->world, (Matter){AUREL,
                                      {realm_definition(realm, DEF_MATTER_KIND, "plea")},
                                      house_get(realm->state, VARGA)->head,
                                      FIEF,
                                      FLAG_YES,
                                      2});
    assert_false(house_need(realm->state, AUREL).is_needed);
    assert_string_equal(told(realm, lapse_warning), "");
    realm_wait(realm, 1);
    assert_int_equal(house_need(realm->state, AUREL).stop, STOP_DEADLINES);
    assert_contains(told(realm, why_stopped), "Stopped after 3 months.");
    assert_contains(told(realm, lapse_warning), "can wait no longer");

    realm_order(realm, AUREL, "pass over deadlines");
    assert_false(house_need(realm->state, AUREL).is_needed);
    assert_non_null(house_lapsing_matter(realm->state, AUREL));
}

static void a_wait_ends_while_there_is_time_to_sway_the_diet(void **fixture)
{
    Realm *realm = *fixture;
    realm_act(realm, VARGA, "move to enact tithe", EVENT_MOVED);
    while (!house_need(realm->state, AUREL).is_needed)
        realm_wait(realm, 1);
    assert_int_equal(state_game(realm->state)->month, 10);
    assert_int_equal(house_need(realm->state, AUREL).stop, STOP_DIET);
}

static void an_ending_stops_any_wait(void **fixture)
{
    Realm *realm = *fixture;
    EACH_CHOICE(Stop, stop)
        if (house_stops_for(realm->state, AUREL, stop))
            order_apply(realm->world, stop_order(AUREL, stop, false));
    realm_wait(realm, 1);
    House *house = house_edit(realm->world, AUREL);
    house->ending = ENDING_DEPOSED;
    house->ended = 1;
    assert_true(house_need(realm->state, AUREL).is_ending);
}

static void any_order_is_undone_as_if_it_had_never_been_given(void **fixture)
{
    static const char *const orders[] = {"issue feast on Home", "flatter Ada Varga",
                                         "travel to Fief"};
    Realm *realm = *fixture;
    for (int undone = 0; undone < COUNT_OF(orders); undone++) {
        World *all = world_copy(realm->world), *others = world_copy(realm->world);
        for (int i = 0; i < COUNT_OF(orders); i++) {
            order_apply(all, realm_parse(realm, AUREL, orders[i]));
            if (i != undone)
                order_apply(others, realm_parse(realm, AUREL, orders[i]));
        }
        assert_int_equal(order_undo(all, AUREL, undone), UNDO_DONE);
        assert_int_equal(state_hash(&all->state), state_hash(&others->state));
        world_free(all);
        world_free(others);
    }
}

TEST(a_game_with_policies_and_undone_orders_replays)
{
    Setup setup = setup_of(4, 30);
    Campaign *campaign = campaign_found(library_with(NULL), &setup, UNWATCHED);
    HouseId throne = {1};
    Error error;
    EACH_CHOICE(Policy, policy)
        assert_int_equal(campaign_order(campaign, policy_order(throne, policy, true)).kind,
                         REFUSAL_NONE);
    assert_done(campaign_undo(campaign, 1 + POLICY_FLEET, &error), error);
    assert_refused(campaign_undo(campaign, Policy_COUNT, &error), error, "only 6 orders");
    while (campaign_info(campaign).month < 24)
        campaign_advance(campaign, UNWATCHED);

    const State *state = &campaign_snapshot(campaign, 0)->state;
    assert_false(house_keeps_policy(state, throne, POLICY_FLEET));
    assert_true(house_get(state, throne)->goal.n || house_findings(state, throne).count);
    int months;
    assert_done(campaign_verify(campaign, UNWATCHED, &months, &error), error);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_policy_spends_only_the_points_that_would_be_lost),
        REALM_TEST(a_wait_ends_in_a_matters_last_month_unless_such_things_are_passed_over),
        REALM_TEST(a_wait_ends_while_there_is_time_to_sway_the_diet),
        REALM_TEST(an_ending_stops_any_wait),
        REALM_TEST(any_order_is_undone_as_if_it_had_never_been_given),
        cmocka_unit_test(a_game_with_policies_and_undone_orders_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
