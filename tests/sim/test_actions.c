/* Each of the base game's actions, through to its effect; and offices, families and health. */
#include "rules/court/action.h"
#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/ruler.h"
#include "sim/court/intrigue.h"
#include "sim/found.h"
#include "support/realm.h"

static Event act(Realm *realm, const char *text)
{
    return realm_act(realm, AUREL, text, EVENT_ACTION);
}

static Fixed remembered(Realm *realm, HouseId house, DeedKind kind)
{
    Fixed weight = 0;
    EACH(deed, house_deeds(realm->state, house))
        weight += deed->kind == kind ? deed->weight : 0;
    return weight;
}

static void praise_and_rebuke_move_prestige_and_a_gift_wealth(void **fixture)
{
    Realm *realm = *fixture;
    act(realm, "praise Cal Varga");
    assert_true(realm_character(realm, "Cal Varga")->prestige > 0 &&
                remembered(realm, VARGA, DEED_ACTION) > 0);
    act(realm, "rebuke Cal Varga");
    assert_fixed(realm_character(realm, "Cal Varga")->prestige, 0);
    act(realm, "gift Ada Okoro");
    assert_true(realm_character(realm, "Ada Okoro")->wealth > 0 &&
                house_regard(realm->state, OKORO, AUREL, NULL) > PERCENT(50));
}

static void a_character_has_two_loyalties_and_friends_and_enemies_react(void **fixture)
{
    Realm *realm = *fixture;
    CharacterId cal = realm_who(realm, "Cal Varga");
    character_edit(realm->world, cal)->friend = realm_who(realm, "Ada Ilesh");
    character_edit(realm->world, cal)->enemy = realm_who(realm, "Dee Aurel");
    realm_give_trait(realm, "Cal Varga", TRAIT_AMBITION, "test_pretender");
    act(realm, "flatter Cal Varga");

    Fixed house = house_get(realm->state, VARGA)->loyalty;
    assert_fixed(character_opinion(realm->state, cal, AUREL, NULL) - house, 0.1 / 2);
    assert_fixed(character_opinion(realm->state, cal, VARGA, NULL), 0.6);
    assert_fixed(remembered(realm, ILESH, DEED_FRIEND), 0.05);
    assert_fixed(character_opinion(realm->state, realm_who(realm, "Dee Aurel"), AUREL, NULL),
                 0.6 - 0.05);
}

static void an_action_wears_thin_over_a_whole_house_and_so_does_its_terror(void **fixture)
{
    Realm *realm = *fixture;
    act(realm, "flatter Ada Varga");
    Order again = realm_parse(realm, AUREL, "flatter Cal Varga");
    assert_fixed(act_opinion_gain(realm->state, &again), 0.05);

    act(realm, "threaten Ada Ilesh");
    Fixed first = house_get(realm->state, AUREL)->fear;
    act(realm, "threaten Ada Ilesh");
    assert_in_range(house_get(realm->state, AUREL)->fear - first, 1, first / 2);
}

static void fear_holds_vassals_and_worlds_until_a_defeat(void **fixture)
{
    Realm *realm = *fixture;
    Fixed loyalty = house_loyalty_target(realm->state, VARGA, NULL);
    house_edit(realm->world, AUREL)->fear = PERCENT(50);
    assert_fixed(house_loyalty_target(realm->state, VARGA, NULL) - loyalty, 0.15);
    world_game(realm->world)->month = 119;
    realm_await(realm, EVENT_RAID, 1);
    assert_fixed(house_get(realm->state, AUREL)->fear, 0);
}

static void an_arrest_angers_every_vassal_unless_there_is_cause(void **fixture)
{
    Realm *realm = *fixture;
    house_gain_evidence(realm->world, AUREL, realm_who(realm, "Ben Varga"), CRIME_GRAFT,
                        (EventId){0});
    act(realm, "arrest Ben Varga");
    assert_fixed(remembered(realm, ILESH, DEED_TYRANNY), 0);
    assert_int_equal(planet_get(realm->state, FIEF)->viceroy.n, realm_who(realm, "Cal Varga").n);

    act(realm, "arrest Dee Varga");
    assert_true(remembered(realm, ILESH, DEED_TYRANNY) < 0);
    act(realm, "release Dee Varga");
    assert_int_equal(realm_character(realm, "Dee Varga")->jailer.n, 0);
    act(realm, "pardon Ben Varga");
    assert_false(realm_character(realm, "Ben Varga")->jailer.n || evidence_all(realm->state).count);
}

static void a_strong_and_discontented_house_dares_to_refuse(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Ada Varga")->prestige = FIXED(40000);
    realm_wait(realm, 1);
    house_edit(realm->world, VARGA)->stance = STANCE_COMPLAINING;
    realm_act(realm, AUREL, "arrest Ada Varga", EVENT_ACTION_DEFIED);
    assert_int_equal(realm_character(realm, "Ada Varga")->jailer.n, 0);
}

static void only_a_prisoner_is_executed_and_an_exiled_head_is_succeeded(void **fixture)
{
    Realm *realm = *fixture;
    Order order = realm_parse(realm, AUREL, "execute Cal Ilesh");
    assert_int_equal(order_check(realm->state, &order).kind, REFUSAL_REQUIREMENT);
    act(realm, "arrest Cal Ilesh");
    assert_string_equal(
        realm_causes(realm, realm_act(realm, AUREL, "execute Cal Ilesh", EVENT_DEATH).id),
        "death action");

    CharacterId exile = realm_who(realm, "Ada Varga");
    house_edit(realm->world, VARGA)->stance = STANCE_CONTENT;
    Event succession = realm_act(realm, AUREL, "exile Ada Varga", EVENT_SUCCESSION);
    assert_string_equal(realm_causes(realm, succession.id), "succession exiled action");
    assert_int_equal(character_service_check(realm->state, AUREL, exile).kind, REFUSAL_EXILED);
}

static void a_holding_is_granted_and_revoked(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(realm_act(realm, AUREL, "enfeoff Ada Varga", EVENT_CEDED).planet.n, MARCH.n);
    assert_int_equal(character_get(realm->state, planet_get(realm->state, MARCH)->viceroy)->house.n,
                     VARGA.n);
    assert_int_equal(realm_act(realm, AUREL, "revoke Ada Varga", EVENT_FORFEIT).planet.n, MARCH.n);
    assert_int_equal(house_holdings(realm->state, AUREL).count, 2);
}

static void a_promise_is_kept_by_an_office_or_broken_before_witnesses(void **fixture)
{
    Realm *realm = *fixture;
    act(realm, "bargain Ada Varga");
    /* It is believed as far as a reputation of 80% goes. */
    assert_fixed(house_promised_loyalty(realm->state, VARGA), 0.1 * 0.8);
    realm_act(realm, AUREL, "appoint Cal Varga to March", EVENT_PROMISE_KEPT);
    assert_fixed(house_promised_loyalty(realm->state, VARGA), 0);
    act(realm, "dismiss Cal Varga");
    assert_int_equal(house_offices(realm->state, VARGA), 0);

    int promised = act(realm, "bargain Ada Ilesh").month;
    Event broken = realm_await(realm, EVENT_PROMISE_BROKEN, 9);
    assert_int_equal(broken.month, promised + 6);
    assert_string_equal(realm_causes(realm, broken.id), "promise_broken promise action");
    assert_fixed(remembered(realm, ILESH, DEED_BROKEN), -0.3);
    assert_fixed(remembered(realm, VARGA, DEED_FAITHLESS), -0.06);
}

static void a_marriage_joins_two_houses_while_both_live(void **fixture)
{
    Realm *realm = *fixture;
    Event wedding = realm_act(realm, AUREL, "marry Cal Varga", EVENT_WEDDING);
    assert_int_equal(wedding.character.n, realm_who(realm, "Ada Aurel").n);
    assert_true(houses_are_wed(realm->state, VARGA, AUREL));
    realm_character(realm, "Cal Varga")->born = -200 * 12;
    realm_await(realm, EVENT_DEATH, 1);
    assert_false(houses_are_wed(realm->state, AUREL, VARGA));
}

static void a_child_of_the_head_inherits_before_older_kin_and_a_pretender_plots(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Dee Aurel")->parent = realm_who(realm, "Ada Aurel");
    house_edit(realm->world, AUREL)->named_heir = (CharacterId){0};
    realm_character(realm, "Dee Aurel")->born = -5 * 12;
    realm_character(realm, "Cal Aurel")->prestige = FIXED(10);
    realm_give_trait(realm, "Cal Aurel", TRAIT_AMBITION, "test_pretender");
    realm_character(realm, "Ada Aurel")->born = -200 * 12;
    Event succession = realm_await(realm, EVENT_SUCCESSION, 1);
    assert_int_equal(succession.character.n, realm_who(realm, "Dee Aurel").n);
    assert_int_equal(succession.succession.pretender.n, realm_who(realm, "Cal Aurel").n);
    assert_int_equal(secret_all(realm->state).items[0].crime, CRIME_COUP);
}

static void a_named_heir_comes_before_a_child_who_then_hates_them(void **fixture)
{
    Realm *realm = *fixture;
    CharacterId named = realm_who(realm, "Cal Aurel");
    house_edit(realm->world, AUREL)->named_heir = (CharacterId){0};
    assert_int_equal(house_heir(realm->state, AUREL).n, 0);
    realm_character(realm, "Dee Aurel")->parent = realm_who(realm, "Ada Aurel");
    act(realm, "anoint Cal Aurel");
    assert_int_equal(realm_character(realm, "Dee Aurel")->enemy.n, named.n);
    realm_character(realm, "Ada Aurel")->born = -200 * 12;
    assert_int_equal(realm_await(realm, EVENT_SUCCESSION, 1).character.n, named.n);
    assert_int_equal(house_heir(realm->state, AUREL).n, realm_who(realm, "Ben Aurel").n);
}

static void illness_counts_as_age_and_passes(void **fixture)
{
    Realm *realm = *fixture;
    CharacterId id = realm_who(realm, "Cal Okoro");
    character_edit(realm->world, id)->illness = PERCENT(4);
    assert_fixed(character_frailty(realm->state, id), 2 * 0.01);
    realm_wait(realm, 1);
    assert_fixed(character_get(realm->state, id)->illness, 0.04 * 0.9);
    character_edit(realm->world, id)->illness = PERCENT(1);
    realm_wait(realm, 1);
    assert_fixed(character_health(realm->state, id, NULL), 1);
}

static void a_governor_gives_orders_for_no_points_and_gains_power_by_them(void **fixture)
{
    Realm *realm = *fixture;
    realm_act(realm, AUREL, "entrust Cal Varga with peace from Home", EVENT_ENTRUSTED);
    assert_fixed(house_power(realm->state, VARGA, NULL) / FIXED_ONE * FIXED_ONE, 20 + 6);
    planet_edit(realm->world, MARCH)->support = PERCENT(20);
    house_edit(realm->world, AUREL)->points = 0;

    Council council = {.threads = 1};
    for (int month = 0; month < 3; month++) {
        house_edit(realm->world, AUREL)->points = 0;
        turn_end(realm->world, &council, MOVER_PLAYER);
    }
    council_free(&council);
    int orders = event_count(realm->state, EVENT_STANDING_ORDER);
    assert_in_range(orders, 1, 2);
    assert_fixed(realm_character(realm, "Cal Varga")->prestige, 2 * orders);

    realm_act(realm, AUREL, "entrust Cal Ilesh with feed from Home", EVENT_ENTRUSTED);
    assert_int_equal(house_officers(realm->state, AUREL).count, 1);
    assert_int_equal(realm_character(realm, "Cal Varga")->enemy.n, realm_who(realm, "Cal Ilesh").n);
}

static void the_first_seat_gets_the_ruler_that_it_designs_within_the_budget(void **fixture)
{
    const Content *content = library_content(*fixture);
    Setup setup = setup_of(1, 20);
    Error error;
    setup.ruler = ruler_ordinary();
    setup.ruler.name = name_from("Wren");
    setup.ruler.skill[SKILL_CHARM] = HIGHEST_SKILL;
    assert_refused(ruler_check(content, &setup.ruler, &error), error, "costs 32 points");
    setup.ruler.age = 61;
    assert_done(ruler_check(content, &setup.ruler, &error), error);

    World *world = world_found(*fixture, &setup, UNWATCHED);
    CharacterId head = house_get(&world->state, (HouseId){1})->head;
    assert_string_equal(character_get(&world->state, head)->name.text, "Wren");
    assert_int_equal(character_age(&world->state, head), 61);
    assert_int_equal(character_get(&world->state, head)->skill[SKILL_CHARM], HIGHEST_SKILL);
    assert_int_equal(
        character_get(&world->state, house_heir(&world->state, (HouseId){1}))->parent.n, head.n);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(praise_and_rebuke_move_prestige_and_a_gift_wealth),
        REALM_TEST(a_character_has_two_loyalties_and_friends_and_enemies_react),
        REALM_TEST(an_action_wears_thin_over_a_whole_house_and_so_does_its_terror),
        REALM_TEST(fear_holds_vassals_and_worlds_until_a_defeat),
        REALM_TEST(an_arrest_angers_every_vassal_unless_there_is_cause),
        REALM_TEST(a_strong_and_discontented_house_dares_to_refuse),
        REALM_TEST(only_a_prisoner_is_executed_and_an_exiled_head_is_succeeded),
        REALM_TEST(a_holding_is_granted_and_revoked),
        REALM_TEST(a_promise_is_kept_by_an_office_or_broken_before_witnesses),
        REALM_TEST(a_marriage_joins_two_houses_while_both_live),
        REALM_TEST(a_child_of_the_head_inherits_before_older_kin_and_a_pretender_plots),
        REALM_TEST(a_named_heir_comes_before_a_child_who_then_hates_them),
        REALM_TEST(illness_counts_as_age_and_passes),
        REALM_TEST(a_governor_gives_orders_for_no_points_and_gains_power_by_them),
        cmocka_unit_test(the_first_seat_gets_the_ruler_that_it_designs_within_the_budget),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
