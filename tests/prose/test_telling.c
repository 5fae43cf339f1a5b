/* What is told to whom: alerts, goals, secrets, and all that a game played at random brings. */
#include "base/dice.h"
#include "prose/breakdown.h"
#include "prose/briefing.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/realm/reign.h"
#include "prose/war/force.h"
#include "rules/orders/legal.h"
#include "rules/realm/gale.h"
#include "sim/event.h"
#include "sim/found.h"
#include "sim/orders/order.h"
#include "support/realm.h"
#include "support/recital.h"

static const char *told_to(Realm *realm, HouseId viewer, Event event)
{
    Teller teller = {&realm->arena, realm_snapshot(realm, viewer)};
    return phrase_plain(teller.arena, event_phrase(teller, &event));
}

static void an_event_is_told_from_the_listeners_side(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "flatter Ada Varga");
    Event event = realm_await(realm, EVENT_ACTION, 1);
    assert_string_equal(told_to(realm, AUREL, event), "You flattered Ada Varga.");
    house_edit(realm->world, AUREL)->name = name_from("{0} %s");
    assert_string_equal(told_to(realm, VARGA, event), "House {0} %s flattered Ada Varga.");
}

static void the_goal_names_the_deciding_diet_until_the_reign_is_judged(void **fixture)
{
    Realm *realm = *fixture;
    int last_month = 0;
    for (GaleSeason season = gale_season(realm->state, 0);
         season.gale.n && season.end < STANDARD_LENGTH;
         season = gale_season(realm->state, season.end))
        last_month = season.end;
    Teller teller = {&realm->arena, realm_snapshot(realm, AUREL)};
    assert_contains(goal_text(teller), figure_date(teller.arena, last_month));

    house_edit(realm->world, AUREL)->ending = ENDING_ENDURED;
    teller.snapshot = realm_snapshot(realm, AUREL);
    assert_null(strstr(goal_text(teller), "To win"));
}

static void an_ultimatum_heads_the_briefing_with_its_date_and_cause(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(briefing_alerts((Teller){&realm->arena, realm_snapshot(realm, AUREL)}).count,
                     0);
    realm_order(realm, AUREL, "insult Ada Varga");
    Event ultimatum = realm_await(realm, EVENT_ULTIMATUM, 12);

    Teller teller = {&realm->arena, realm_snapshot(realm, AUREL)};
    Alerts alerts = briefing_alerts(teller);
    assert_int_equal(alerts.count, 2);
    assert_string_equal(alerts.items[0].if_ignored, "revolt in May 3051");
    assert_int_equal(alerts.items[0].cause.n, ultimatum.id.n);
    assert_int_equal(events_of_month(teller).items[0]->id.n, ultimatum.id.n);
    assert_int_equal(event_chain(teller, &ultimatum).count, 3);
}

static void whispers_a_promise_and_evidence_alert_only_their_own_house(void **fixture)
{
    Realm *realm = *fixture;
    CharacterId ada = realm_who(realm, "Ada Varga");
    promise_add(realm->world, (Promise){AUREL, VARGA, PLEDGE_OFFICE, .due = 2});
    evidence_add(realm->world, (Evidence){AUREL, ada, CRIME_GRAFT, .until = 1});
    event_tell(realm->world,
               (Event){OF_KIND(whispers, .crime = CRIME_COUP, .months = 4), .house = AUREL});

    Teller teller = {&realm->arena, realm_snapshot(realm, AUREL)};
    Alerts alerts = briefing_alerts(teller);
    assert_int_equal(alerts.count, 3);
    assert_true(alert_is_dire(&alerts.items[0]));
    assert_string_equal(alerts.items[0].if_ignored, "they strike in May 3050");
    const char *others =
        arena_printf(teller.arena, "%s %s", phrase_plain(teller.arena, alerts.items[1].body),
                     phrase_plain(teller.arena, alerts.items[2].body));
    assert_contains(others, "You promised House Varga an office by March 3050.");
    assert_contains(others, "You can prove Ada Varga guilty of graft");
    assert_int_equal(briefing_alerts((Teller){&realm->arena, realm_snapshot(realm, VARGA)}).count,
                     0);
}

static const char *first_warning_to(Realm *realm, HouseId house)
{
    Alerts alerts = briefing_alerts((Teller){&realm->arena, realm_snapshot(realm, house)});
    return alerts.count ? alerts.items[0].if_ignored : "";
}

static void
a_vassal_is_warned_of_a_war_for_its_province_and_of_the_ships_that_it_owes(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = realm_colony(realm, FIEF)->tended = 50;
    assert_contains(first_warning_to(realm, VARGA), "from January 3055, your liege has cause");
    realm_fleet(realm, VARGA, 10);
    assert_string_equal(first_warning_to(realm, VARGA), "");

    realm_colony(realm, MARCH)->province = realm_colony(realm, FIEF)->province = MARCH;
    strife_add(realm->world, (Strife){OKORO, AUREL, AIM_PROVINCE, MARCH, .due = 56});
    assert_contains(first_warning_to(realm, VARGA), "you must swear to whoever takes it");
    assert_string_equal(first_warning_to(realm, ILESH), "");
}

static void a_liege_is_warned_of_a_plan_against_its_vassal_as_a_truce_nears_its_end(void **fixture)
{
    Realm *realm = *fixture;
    agenda_add(realm->world, (Agenda){OKORO, WANT_WORLD, VARGA, FIEF, STEP_ARM});
    dossier_add(realm->world, (Dossier){AUREL, OKORO, FIXED_ONE});
    Pact *truce = pact_add(realm->world, (Pact){OKORO, AUREL, PACT_TRUCE, 13});
    assert_string_equal(first_warning_to(realm, AUREL), "");
    truce->until = 12;
    assert_string_equal(first_warning_to(realm, AUREL), "it strikes once it likes its chances");
}

static void a_plan_that_only_waits_for_its_moment_comes_before_a_league(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, VARGA)->stance = STANCE_IN_LEAGUE;
    dossier_add(realm->world, (Dossier){AUREL, OKORO, FIXED_ONE});
    Agenda *agenda = agenda_add(realm->world, (Agenda){OKORO, WANT_WORLD, AUREL, MARCH, STEP_ARM});
    assert_contains(first_warning_to(realm, AUREL), "an ultimatum");
    agenda->step = STEP_WAIT;
    assert_string_equal(first_warning_to(realm, AUREL), "it strikes once it likes its chances");
}

static void a_secret_is_revealed_only_once_the_reign_has_ended(void **fixture)
{
    Realm *realm = *fixture;
    event_tell(realm->world,
               (Event){OF_KIND(secret, .crime = CRIME_MURDER), .audience = AUDIENCE_POSTERITY,
                       .house = VARGA, .other = AUREL, .character = realm_who(realm, "Ada Varga")});
    assert_int_equal(events_hidden((Teller){&realm->arena, realm_snapshot(realm, AUREL)}, 5).count,
                     0);

    house_edit(realm->world, AUREL)->ending = ENDING_ENDURED;
    Events hidden = events_hidden((Teller){&realm->arena, realm_snapshot(realm, AUREL)}, 5);
    assert_int_equal(hidden.count, 1);
    assert_string_equal(told_to(realm, AUREL, *hidden.items[0]),
                        "In secret, Ada Varga began plotting murder against you.");
}

static void a_conquest_is_good_news_to_one_side_and_bad_to_the_other(void **fixture)
{
    Realm *realm = *fixture;
    Event conquest = {.kind = EVENT_CONQUEST, .house = VARGA, .other = AUREL, .planet = HOME};
    assert_int_equal(event_mood(realm_snapshot(realm, VARGA), &conquest), MOOD_GOOD);
    assert_int_equal(event_mood(realm_snapshot(realm, AUREL), &conquest), MOOD_BAD);
}

TEST(like_deeds_are_gathered_and_nothing_else_is)
{
    Arena arena = {0};
    Term terms[] = {{TERM_ALLY, 1, .amount = 1},
                    {TERM_DEED, DEED_FRIEND, .amount = 5},
                    {TERM_ALLY, 1, .amount = 1},
                    {TERM_DEED, DEED_ENEMY, .amount = 2},
                    {TERM_DEED, DEED_FRIEND, .amount = -8}};
    Terms gathered = breakdown_gathered(&arena, &(Breakdown){terms, COUNT_OF(terms)});
    assert_int_equal(gathered.count, 4);
    assert_int_equal(gathered.items[1].amount, -3);
    arena_free(&arena);
}

/* A kind is drawn first, or the few cancellations would be lost among the edicts. One
 * that has not been given yet goes before any. */
static void give_random_orders(World *world, Lookout *lookout, Dice *dice, int given[])
{
    for (int tries = 0; tries < 3; tries++) {
        OrderList legal = {0}, of_kind = {0};
        OrderKind kind = (OrderKind)dice_index(dice, OrderKind_COUNT);
        orders_legal(lookout_take(lookout, world, turn_house(world)), &legal);
        EACH(order, legal)
            kind = given[order->kind] ? kind : order->kind;
        EACH(order, legal)
            if (order->kind == kind)
                ARRAY_PUSH(&of_kind, *order);
        if (of_kind.count) {
            Order order = of_kind.items[dice_index(dice, of_kind.count)];
            assert_int_equal(order_check(&world->state, &order).kind, REFUSAL_NONE);
            order_apply(world, order);
            given[kind]++;
        }
        ARRAY_FREE(&legal);
        ARRAY_FREE(&of_kind);
    }
}

static void all_that_random_orders_bring_about_can_be_told(void **fixture)
{
    int given[OrderKind_COUNT] = {0};
    for (int seats = 1; seats <= 5; seats += 4) {
        Setup setup = {seats, .systems = 20, .rivals = 1, .seats = seats, .length = 48};
        World *world = world_found(*fixture, &setup, UNWATCHED);
        Dice dice = dice_begin(1, "random orders", 0, seats);
        Council council = {.threads = 1};
        Lookout lookout = {0};
        while (world_game(world)->month <= setup.length) {
            give_random_orders(world, &lookout, &dice, given);
            recite(lookout_take(&lookout, world, turn_house(world)));
            turn_end(world, &council, MOVER_PLAYER);
            assert_sound(world);
        }
        public_layer_take(&lookout.layer, world);
        snapshot_take_all_knowing(&lookout.snapshot, &lookout.layer, world, turn_house(world));
        recite(&lookout.snapshot);
        lookout_free(&lookout);
        council_free(&council);
        world_free(world);
    }
    /* Chance seldom brings the occasion for these; the tests of war, writs, seats and the Diet tell
     * of them.
     */
    static const bool is_rare[OrderKind_COUNT] = {
        [ORDER_BESIEGE] = true, [ORDER_FIGHT] = true,    [ORDER_CALL] = true,
        [ORDER_LEAVE] = true,   [ORDER_RECALL] = true,   [ORDER_TAKE] = true,
        [ORDER_CONCEDE] = true, [ORDER_COMPLY] = true,   [ORDER_DEFY] = true,
        [ORDER_PURSUE] = true,  [ORDER_JUDGE] = true,    [ORDER_HEED] = true,
        [ORDER_IGNORE] = true,  [ORDER_CENSURE] = true,  [ORDER_OUTLAW] = true,
        [ORDER_CONFIRM] = true, [ORDER_NOMINATE] = true, [ORDER_REPEAL] = true,
    };
    EACH_CHOICE(OrderKind, kind)
        if (!given[kind] && !is_rare[kind])
            fail_msg("no order was of the kind %s", CHOICE_KEY_OF(OrderKind, kind));
}

static void a_route_counts_what_it_marks_unless_that_is_all(void **fixture)
{
    const Content *content = library_content(*fixture);
    Arena arena = {0};
    Layout layout = {0};
    memset(layout.grid.cells, EMPTY_CELL, SHIP_CELLS);
    EACH_DEF(ModuleKindId, id, content, DEF_MODULE_KIND)
        if (module_kind_get(content, id)->role == ROLE_GUN)
            memset(layout.grid.cells, module_kind_get(content, id)->letter, 2);
    layout.marks[1][0] = MARK_DISABLED;
    assert_string_equal(route_name(&arena, content, &layout, 1), "Without 1 of 2 guns");
    layout.marks[1][1] = MARK_DISABLED;
    assert_string_equal(route_name(&arena, content, &layout, 1), "Without guns");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(an_event_is_told_from_the_listeners_side),
        REALM_TEST(the_goal_names_the_deciding_diet_until_the_reign_is_judged),
        REALM_TEST(an_ultimatum_heads_the_briefing_with_its_date_and_cause),
        REALM_TEST(whispers_a_promise_and_evidence_alert_only_their_own_house),
        REALM_TEST(a_vassal_is_warned_of_a_war_for_its_province_and_of_the_ships_that_it_owes),
        REALM_TEST(a_liege_is_warned_of_a_plan_against_its_vassal_as_a_truce_nears_its_end),
        REALM_TEST(a_plan_that_only_waits_for_its_moment_comes_before_a_league),
        REALM_TEST(a_secret_is_revealed_only_once_the_reign_has_ended),
        REALM_TEST(a_conquest_is_good_news_to_one_side_and_bad_to_the_other),
        cmocka_unit_test(a_route_counts_what_it_marks_unless_that_is_all),
        cmocka_unit_test(like_deeds_are_gathered_and_nothing_else_is),
        cmocka_unit_test(all_that_random_orders_bring_about_can_be_told),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
