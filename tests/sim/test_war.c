/* Forces, battles and sieges, reached through orders. */
#include "rules/orders/legal.h"
#include "rules/orders/text.h"
#include "rules/realm/gale.h"
#include "rules/war/battle.h"
#include "rules/war/force.h"
#include "rules/war/siege.h"
#include "sim/orders/order.h"
#include "sim/war/battle.h"
#include "sim/war/force.h"
#include "support/realm.h"
#include "support/recital.h"

static RefusalKind refusal_of(Realm *realm, HouseId house, const char *text)
{
    Order order = realm_parse(realm, house, text);
    return order_check(realm->state, &order).kind;
}

/* It is among the legal orders, written just so, and everything can be told once it is given. */
static void give_offered(Realm *realm, HouseId house, const char *text)
{
    OrderList legal = {0};
    bool offered = false;
    orders_legal(realm_snapshot(realm, house), &legal);
    EACH(order, legal)
        offered |= strcmp(order_write(&realm->arena, realm->state, order, NAMING_NAMES), text) == 0;
    ARRAY_FREE(&legal);
    if (!offered)
        fail_msg("\"%s\" is not offered", text);
    realm_order(realm, house, text);
    recite(realm_snapshot(realm, house));
}

static void ships_are_paid_for_launched_and_kept_up(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "raise cutter at Home");
    assert_fixed(house_get(realm->state, AUREL)->treasury, 1000 - 4 * 100);
    /* Its yards finish 30 crowns' worth a month, and 120 more for the work of its two worlds. */
    Event launched = realm_await(realm, EVENT_SHIPS_LAUNCHED, 3);
    assert_int_equal(launched.month, 3);
    realm_wait(realm, 1);
    assert_int_equal(force_get(realm->state, launched.ships_launched.force)->ships, 4);
    assert_fixed(house_get(realm->state, AUREL)->ledger[ENTRY_FLEET], -4);

    assert_int_equal(refusal_of(realm, VARGA, "disband First Fleet of Aurel"),
                     REFUSAL_NOT_YOUR_FORCE);
    realm_order(realm, AUREL, "disband First Fleet of Aurel");
    realm_wait(realm, 1);
    assert_fixed(house_get(realm->state, AUREL)->ledger[ENTRY_FLEET], 0);
}

static void a_force_is_mended_in_port_and_rots_unpaid(void **fixture)
{
    Realm *realm = *fixture;
    Force *force = force_edit(realm->world, realm_fleet(realm, AUREL, 5));
    force->damage = PERCENT(30);
    forces_maintain(realm->world);
    assert_fixed(force->damage, 0.1);
    assert_fixed(house_get(realm->state, AUREL)->treasury, 1000 - 5 - 5 * 100 * 0.5 * 0.2);

    house_edit(realm->world, AUREL)->treasury = 0;
    forces_maintain(realm->world);
    assert_fixed(force->damage, 1 - 0.9 * 0.9);
}

static void new_routes_come_at_once_and_moved_modules_with_a_refit(void **fixture)
{
    Realm *realm = *fixture;
    ForceId id = realm_fleet(realm, AUREL, 5);
    Fixed stock = force_get(realm->state, id)->might;
    realm_order(realm, AUREL, "design cutter: ....... .ENG... .===G.. .LRG... .......");
    realm_wait(realm, 1);
    Fixed unrouted = force_get(realm->state, id)->might;
    assert_true(unrouted < stock);

    assert_int_equal(
        refusal_of(realm, AUREL, "design cutter: ....... .ENGG.. .===G.. .LRG... ......."),
        REFUSAL_BAD_LAYOUT);
    realm_order(realm, AUREL, "design cutter: ....... .ENG... .===..G .LRG... .......");
    realm_wait(realm, 1);
    assert_int_equal(force_get(realm->state, id)->might, unrouted);
    assert_fixed(order_price(realm->state, &ORDER(AUREL, refit, .force = id,
                                                  .design = force_get(realm->state, id)->design))
                     .crowns,
                 5 * 100 * 0.1);
    realm_order(realm, AUREL, "refit First Fleet of Aurel to cutter");
    realm_wait(realm, 1);
    assert_true(force_get(realm->state, id)->might < unrouted);
}

static const Battle *clash(World *world, ForceId attacker, ForceId defender)
{
    battle_join(world, (Battle){BATTLE_WAR, .system = {1}, .house = {OKORO, AUREL}},
                (ForceList[]){{&attacker, 1}, {&defender, 1}});
    return battle_get(&world->state, (BattleId){state_count(&world->state, TABLE_BATTLE)});
}

/* The results of 400 battles stray by at most 2.5 points in a standard deviation, and odds from 200
 * trials by 3.5. */
static void the_odds_that_are_shown_match_the_results_of_many_battles(void **fixture)
{
    enum { BATTLES = 400 };
    Realm *realm = *fixture;
    ForceId attacker = realm_fleet(realm, OKORO, 1), defender = realm_fleet(realm, AUREL, 20);
    Fixed last = -1;
    for (int ships = 16; ships <= 24; ships += 2) {
        Fixed shown = 0;
        int wins = 0;
        force_edit(realm->world, attacker)->ships = ships;
        for (int seed = 0; seed < BATTLES; seed++) {
            World *world = world_copy(realm->world);
            world_game(world)->seed = seed;
            const Battle *battle = clash(world, attacker, defender);
            shown = battle->odds;
            wins += battle->winner == SIDE_ATTACK;
            world_free(world);
        }
        Fixed won = fixed_div(wins, BATTLES), foretold = strength_odds(FIXED(ships), FIXED(20));
        if (llabs(won - shown) > PERCENT(8) || llabs(won - foretold) > PERCENT(8) || shown <= last)
            fail_msg("%d ships won %.2f, at odds of %.2f in the line and %.2f beforehand", ships,
                     fixed_to_double(won), fixed_to_double(shown), fixed_to_double(foretold));
        last = shown;
    }
}

static void a_report_has_every_round_and_what_decided_it(void **fixture)
{
    Realm *realm = *fixture;
    ForceId attacker = realm_fleet(realm, OKORO, 30), defender = realm_fleet(realm, AUREL, 10);
    const Battle *battle = clash(realm->world, attacker, defender);
    BoutSpan bouts = bout_all(realm->state);
    assert_int_equal(battle->winner, SIDE_ATTACK);
    assert_int_equal(battle->edge, EDGE_NUMBERS);
    assert_int_equal(bouts.items[0].stage, STAGE_APPROACH);
    assert_fixed(bouts.items[bouts.count - 1].morale[SIDE_DEFENCE], 0);
    assert_int_equal(force_get(realm->state, defender)->ships, 10 - battle->lost[SIDE_DEFENCE]);
    assert_true(battle->lost[SIDE_DEFENCE] > battle->lost[SIDE_ATTACK]);
}

static const Battle *attend_battle(Realm *realm)
{
    ForceId attacker = realm_fleet(realm, OKORO, 10), defender = realm_fleet(realm, AUREL, 10);
    realm_order(realm, AUREL, "command First Fleet of Aurel by Ada Aurel");
    realm_wait(realm, 1);
    assert_int_equal(refusal_of(realm, AUREL, "fight on route 1"), REFUSAL_NO_BATTLE);
    return clash(realm->world, attacker, defender);
}

static void a_ruler_who_is_there_fights_round_by_round_and_cannot_take_it_back(void **fixture)
{
    Realm *realm = *fixture;
    const Battle *battle = attend_battle(realm);
    assert_int_equal(bout_all(realm->state).count, 0);
    assert_int_equal(refusal_of(realm, AUREL, "fight on route 4"), REFUSAL_NO_ROUTE);
    give_offered(realm, AUREL, "fight on route 1");
    give_offered(realm, AUREL, "fight on route 0");
    assert_int_equal(order_undo(realm->world, AUREL, house_intents(realm->state, AUREL).count - 1),
                     UNDO_FINAL);
    assert_int_equal(bout_all(realm->state).count, 2);
    assert_int_equal(bout_all(realm->state).items[0].route[SIDE_DEFENCE], 1);
    assert_int_equal(bout_all(realm->state).items[1].route[SIDE_DEFENCE], 0);

    /* The plan serves for the rest, and the rounds that were fought stand. */
    Bout first = bout_all(realm->state).items[0];
    assert_false(battle->news.n);
    realm_await(realm, EVENT_BATTLE, 1);
    assert_memory_equal(bout_all(realm->state).items[0].dealt, first.dealt, sizeof first.dealt);
    assert_true(bout_all(realm->state).count > APPROACH_ROUNDS);
}

static void a_route_changes_the_round_that_is_fought_on_it(void **fixture)
{
    Realm *realm = *fixture;
    attend_battle(realm);
    World *other = world_copy(realm->world);
    order_apply(other, realm_parse(realm, AUREL, "fight on route 0"));
    realm_order(realm, AUREL, "fight on route 1");
    Bout plain = bout_all(&other->state).items[0], routed = bout_all(realm->state).items[0];
    world_free(other);

    /* The engine's power goes to the guns, so it hits harder and is hit more. */
    assert_true(routed.dealt[SIDE_ATTACK] > plain.dealt[SIDE_ATTACK]);
    assert_int_not_equal(routed.dealt[SIDE_DEFENCE], plain.dealt[SIDE_DEFENCE]);
}

static void besiege_abroad(Realm *realm, const char *attack)
{
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    house_edit(realm->world, AUREL)->treasury = FIXED(100000);
    realm_fleet(realm, AUREL, 100);
    realm_act(realm, AUREL, attack, EVENT_ATTACK);
    realm_await(realm, EVENT_BLOCKADE, 12);
}

static void a_blockade_harms_no_region_and_ends_with_the_war(void **fixture)
{
    Realm *realm = *fixture;
    besiege_abroad(realm, "attack Abroad by blockade");
    assert_int_equal(colony_at(realm->state, ABROAD)->besieger.n, AUREL.n);
    assert_int_equal(refusal_of(realm, OKORO, "raise cutter at Abroad"), REFUSAL_BESIEGED);
    Event end = realm_await(realm, EVENT_ATTACK_REPELLED, 20);
    assert_int_equal(end.month, event_latest(realm->state, EVENT_WAR)->month + 20);
    assert_int_equal(event_count(realm->state, EVENT_INVASION), 0);
    assert_int_equal(colony_at(realm->state, ABROAD)->besieger.n, 0);
    assert_int_equal(event_latest(realm->state, EVENT_REPARATIONS)->house.n, OKORO.n);
}

static void bombardment_takes_a_world_and_leaves_it_in_ruins(void **fixture)
{
    Realm *realm = *fixture;
    besiege_abroad(realm, "attack Abroad by blockade");
    int64_t people = planet_get(realm->state, ABROAD)->population;
    EACH_CHOICE(Plot, plot) {
        realm_colony(realm, ABROAD)->structure[plot] = (StructureId){1 + (int32_t)plot};
        realm_colony(realm, ABROAD)->site[plot] =
            planet_districts(realm->state, ABROAD).items[0].region;
    }
    give_offered(realm, AUREL, "besiege by bombardment");
    realm_await(realm, EVENT_CONQUEST, 1);
    assert_in_range(event_count(realm->state, EVENT_STRUCTURE_RUINED), 1, Plot_COUNT);
    assert_in_range(planet_get(realm->state, ABROAD)->population, people * 85 / 100,
                    people * 91 / 100);
    assert_int_equal(planet_get(realm->state, ABROAD)->development, 8 / 2);
    assert_string_equal(realm_causes(realm, event_latest(realm->state, EVENT_INDUSTRY_RUINED)->id),
                        "industry_ruined bombardment blockade war attack");
    realm_wait(realm, 9);
    assert_fixed(planet_districts(realm->state, ABROAD).items[0].ruin, 0.5 - 10 * 0.002);
}

static void a_region_is_defended_by_its_militia_its_terrain_and_what_stands(void **fixture)
{
    Realm *realm = *fixture;
    District *district = district_edit(realm->world, planet_districts(realm->state, ABROAD).items);
    Fixed flat = district_defence(realm->state, district, NULL);

    /* A twentieth of 100 million at half support, and a viceroy's tenth more. */
    assert_fixed(flat, 5 * 1.1);
    region_edit(realm->world, district->region)->terrain.n =
        realm_definition(realm, DEF_TERRAIN, "test_crags");
    district->ruin = PERCENT(20);
    assert_fixed(district_defence(realm->state, district, NULL), 5 * 1.1 * 1.5 * 0.8);
}

static void a_disloyal_vassal_withholds_its_levy_and_a_devoted_one_sails(void **fixture)
{
    Realm *realm = *fixture;
    ForceId levy = realm_fleet(realm, VARGA, 5);
    world_game(realm->world)->month = 53;
    house_edit(realm->world, VARGA)->seat = world_game(realm->world)->seats = 2;
    house_edit(realm->world, VARGA)->stance = STANCE_IN_LEAGUE;
    assert_int_equal(realm_await(realm, EVENT_LEVY_REFUSED, 1).house.n, VARGA.n);
    assert_int_equal(force_get(realm->state, levy)->duty, DUTY_NONE);

    house_edit(realm->world, VARGA)->stance = STANCE_DEVOTED;
    realm_wait(realm, 3);
    assert_true(force_lies_at(force_get(realm->state, levy), body_get(realm->state, HOME)->system));
}

static void the_last_gale_can_be_called_after_the_second_with_half_the_votes(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(refusal_of(realm, AUREL, "call the last gale"), REFUSAL_GALES_BEFORE);
    world_game(realm->world)->month = 130;
    assert_int_equal(refusal_of(realm, AUREL, "call the last gale"), REFUSAL_FEW_VOTES);
    house_edit(realm->world, AUREL)->votes = PERCENT(50);
    give_offered(realm, AUREL, "call the last gale");
    realm_await(realm, EVENT_GALE_CALLED, 1);
    assert_int_equal(realm_await(realm, EVENT_GALE, 12).month,
                     131 + realm->state->content->piracy.calling_months);
    realm_await(realm, EVENT_GALE_ENDED, 9);
    assert_true(gale_all_passed(realm->state));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(ships_are_paid_for_launched_and_kept_up),
        REALM_TEST(a_force_is_mended_in_port_and_rots_unpaid),
        REALM_TEST(new_routes_come_at_once_and_moved_modules_with_a_refit),
        REALM_TEST(the_odds_that_are_shown_match_the_results_of_many_battles),
        REALM_TEST(a_report_has_every_round_and_what_decided_it),
        REALM_TEST(a_ruler_who_is_there_fights_round_by_round_and_cannot_take_it_back),
        REALM_TEST(a_route_changes_the_round_that_is_fought_on_it),
        REALM_TEST(a_blockade_harms_no_region_and_ends_with_the_war),
        REALM_TEST(bombardment_takes_a_world_and_leaves_it_in_ruins),
        REALM_TEST(a_region_is_defended_by_its_militia_its_terrain_and_what_stands),
        REALM_TEST(a_disloyal_vassal_withholds_its_levy_and_a_devoted_one_sails),
        REALM_TEST(the_last_gale_can_be_called_after_the_second_with_half_the_votes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
