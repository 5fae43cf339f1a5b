/* Plots and secrets, and the endings that they can bring. */
#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/realm/project.h"
#include "sim/court/character.h"
#include "sim/court/intrigue.h"
#include "support/realm.h"

static void a_plot_is_whispered_of_and_its_author_is_known_only_to_posterity(void **fixture)
{
    Realm *realm = *fixture;
    realm_give_trait(realm, "Cal Varga", TRAIT_FIRST, "test_schemer");
    realm_order(realm, AUREL, "insult Cal Varga");
    Event whispers = realm_await(realm, EVENT_WHISPERS, 36);
    house_edit(realm->world, AUREL)->popular_support = 0;
    assert_false(event_count(&realm_snapshot(realm, AUREL)->state, EVENT_SECRET) ||
                 secret_all(&realm_snapshot(realm, VARGA)->state).count);

    realm_character(realm, "Cal Varga")->skill[SKILL_INTRIGUE] = HIGHEST_SKILL;
    Event murder = realm_await(realm, EVENT_MURDER, 9);
    assert_true(murder.month - whispers.month >= WARNING_MONTHS);
    assert_string_equal(realm_causes(realm, event_latest(realm->state, EVENT_SUCCESSION)->id),
                        "succession death murder secret action");
    house_edit(realm->world, AUREL)->ending = ENDING_ENDURED;
    assert_false(event_count(&realm_snapshot(realm, AUREL)->state, EVENT_SECRET));
    house_edit(realm->world, AUREL)->ended = murder.month;
    assert_true(event_count(&realm_snapshot(realm, AUREL)->state, EVENT_SECRET));
}

static void whispers_name_the_plotter_among_others_until_one_is_caught(void **fixture)
{
    Realm *realm = *fixture;
    CharacterId plotter = realm_who(realm, "Dee Okoro"), other = realm_who(realm, "Cal Varga");
    realm_give_trait(realm, "Cal Varga", TRAIT_FIRST, "test_schemer");
    deed_add(realm->world, (Deed){VARGA, AUREL, DEED_SLIGHT, other, .weight = -PERCENT(50)});
    secret_add(realm->world,
               (Secret){OKORO, plotter, CRIME_MURDER, AUREL, .due = 7, .ordered = FLAG_YES});
    realm_await(realm, EVENT_WHISPERS, 3);
    SuspicionSpan suspects = suspicion_all(&realm_snapshot(realm, AUREL)->state);
    assert_int_equal(suspects.count, 2);
    assert_int_equal(suspects.items[0].character.n, other.n);
    assert_int_equal(suspects.items[1].character.n, plotter.n);
    assert_int_equal(suspicion_all(&realm_snapshot(realm, OKORO)->state).count, 0);

    while (!event_count(realm->state, EVENT_PLOT_EXPOSED)) {
        realm_order(realm, AUREL, "investigate Dee Okoro");
        realm_wait(realm, 1);
    }
    assert_true(state_game(realm->state)->month < 7);
    assert_int_equal(suspicion_all(realm->state).count, 0);
}

static void an_investigation_exposes_a_plot_and_gives_cause(void **fixture)
{
    Realm *realm = *fixture;
    realm_act(realm, AUREL, "investigate Cal Varga", EVENT_INVESTIGATED);
    assert_true(house_intel(realm->state, AUREL, VARGA) > 0);
    assert_int_equal(event_count(&realm_snapshot(realm, VARGA)->state, EVENT_ACTION), 0);

    realm_give_trait(realm, "Cal Varga", TRAIT_FIRST, "test_schemer");
    realm_await(realm, EVENT_SECRET, 12);
    Event exposed = realm_act(realm, AUREL, "investigate Cal Varga", EVENT_PLOT_EXPOSED);
    assert_int_equal(exposed.plot_exposed.crime, CRIME_MURDER);
    assert_true(house_has_cause(realm->state, AUREL, realm_who(realm, "Cal Varga")));
    assert_int_equal(secret_all(realm->state).count, 0);
    assert_non_null(event_find(&realm_snapshot(realm, AUREL)->state, exposed.cause));

    realm_character(realm, "Cal Varga")->wealth = FIXED(100);
    realm_act(realm, AUREL, "blackmail Cal Varga", EVENT_ACTION);
    assert_fixed(house_get(realm->state, AUREL)->ledger[ENTRY_ORDERS], 50);
    assert_int_equal(evidence_all(realm->state).count, 0);
}

static void a_house_that_orders_a_murder_is_blamed_if_it_is_found(void **fixture)
{
    Realm *realm = *fixture;
    realm_act(realm, OKORO, "murder Ada Aurel", EVENT_SECRET);
    assert_non_null(house_own_plot(&realm_snapshot(realm, OKORO)->state, OKORO));
    realm_act(realm, AUREL, "investigate Ada Okoro", EVENT_PLOT_EXPOSED);
    assert_int_equal(house_deeds(realm->state, AUREL).items[0].kind, DEED_PLOTTED);
}

static void a_secret_can_be_sold(void **fixture)
{
    Realm *realm = *fixture;
    realm_act(realm, VARGA, "murder Ada Okoro", EVENT_SECRET);
    realm_act(realm, AUREL, "investigate Ada Varga", EVENT_SECRET_EXPOSED);
    assert_non_null(house_own_plot(realm->state, VARGA));
    realm_character(realm, "Ada Aurel")->skill[SKILL_CHARM] = 10;
    realm_act(realm, AUREL, "offer Okoro: give secret Ada Varga", EVENT_OFFER_ACCEPTED);
    assert_int_equal(evidence_find(realm->state, OKORO, realm_who(realm, "Ada Varga"))->crime,
                     CRIME_MURDER);
}

static void a_coup_deposes_a_seat(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Cal Varga")->skill[SKILL_INTRIGUE] = HIGHEST_SKILL;
    realm_act(realm, VARGA, "usurp Ada Aurel", EVENT_SECRET);
    Event ending = realm_await(realm, EVENT_ENDING, 24);
    assert_int_equal(ending.ending.ending, ENDING_DEPOSED);
    assert_string_equal(realm_causes(realm, ending.id), "ending deposed coup secret action");
    assert_int_equal(house_get(realm->state, AUREL)->liege.n, VARGA.n);
}

static void a_scheming_viceroy_takes_the_world(void **fixture)
{
    Realm *realm = *fixture;
    realm_give_trait(realm, "Cal Ilesh", TRAIT_FIRST, "test_schemer");
    realm_character(realm, "Cal Ilesh")->skill[SKILL_INTRIGUE] = HIGHEST_SKILL;
    realm_order(realm, AUREL, "appoint Cal Ilesh to March");
    realm_await(realm, EVENT_SECESSION, 36);
    assert_int_equal(house_get(realm->state, ILESH)->capital.n, MARCH.n);
}

static void only_the_shortfall_shows_until_an_audit_finds_the_skimmer(void **fixture)
{
    Realm *realm = *fixture;
    realm_give_trait(realm, "Dee Aurel", TRAIT_FIRST, "test_schemer");
    realm_order(realm, AUREL, "commission settle on Wild led by Cal Aurel with Dee Aurel");
    realm_wait(realm, 1);
    const Project *project = project_get(&realm_snapshot(realm, AUREL)->state, (ProjectId){1});
    assert_fixed(project->done, 8 * 0.75);
    assert_fixed(project->shortfall, 8 * 0.25);
    assert_fixed(realm_character(realm, "Dee Aurel")->wealth, 400 * 2 / 20.0);

    Event found = realm_act(realm, AUREL, "audit Cal Aurel", EVENT_SECRET_EXPOSED);
    assert_int_equal(found.character.n, realm_who(realm, "Dee Aurel").n);
    assert_fixed(project_get(realm->state, (ProjectId){1})->done, 6 + 8);
}

static void enemies_on_one_team_slow_it(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Dee Aurel")->enemy = realm_who(realm, "Cal Aurel");
    Order order =
        realm_parse(realm, AUREL, "commission green on Home led by Cal Aurel with Dee Aurel");
    assert_fixed(team_pace(realm->state, AUREL, order_team(&order), NULL), (5 + 3) * 0.5);
}

static void a_ruler_who_exiles_every_heir_ends_the_line(void **fixture)
{
    Realm *realm = *fixture;
    static const char *const orders[] = {"exile Ben Aurel", "exile Cal Aurel", "exile Dee Aurel",
                                         "exile Eve Aurel"};
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    house_edit(realm->world, AUREL)->points = 8;
    for (int i = 0; i < COUNT_OF(orders); i++)
        realm_order(realm, AUREL, orders[i]);
    realm_await(realm, EVENT_NO_HEIR, 1);
    realm_wait(realm, WARNING_MONTHS);
    realm_character(realm, "Ada Aurel")->born = -200 * 12;
    assert_int_equal(realm_await(realm, EVENT_ENDING, 1).ending.ending, ENDING_EXTINCT);
}

static void an_heir_who_succeeds_drops_the_plot_against_the_head(void **fixture)
{
    Realm *realm = *fixture;
    CharacterId heir = realm_who(realm, "Cal Varga");
    house_name_heir(realm->world, VARGA, heir);
    secret_begin(realm->world, (Secret){.character = heir, CRIME_MURDER, VARGA});
    assert_int_equal(secret_all(realm->state).count, 1);
    character_die(realm->world, house_get(realm->state, VARGA)->head, (EventId){0});
    assert_true(character_is_head(realm->state, heir));
    EACH(secret, secret_all(realm->state))
        assert_false(SAME(secret->character, heir));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_plot_is_whispered_of_and_its_author_is_known_only_to_posterity),
        REALM_TEST(whispers_name_the_plotter_among_others_until_one_is_caught),
        REALM_TEST(an_investigation_exposes_a_plot_and_gives_cause),
        REALM_TEST(a_house_that_orders_a_murder_is_blamed_if_it_is_found),
        REALM_TEST(a_secret_can_be_sold),
        REALM_TEST(a_coup_deposes_a_seat),
        REALM_TEST(a_scheming_viceroy_takes_the_world),
        REALM_TEST(only_the_shortfall_shows_until_an_audit_finds_the_skimmer),
        REALM_TEST(enemies_on_one_team_slow_it),
        REALM_TEST(a_ruler_who_exiles_every_heir_ends_the_line),
        REALM_TEST(an_heir_who_succeeds_drops_the_plot_against_the_head),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
