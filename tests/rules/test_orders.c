#include "prose/orders/refusal.h"
#include "rules/orders/legal.h"
#include "rules/orders/text.h"
#include "sim/found.h"
#include "sim/war/force.h"
#include "support/realm.h"

/* The world and the House's own snapshot must give the same answer. */
static void assert_refusal(Realm *realm, HouseId house, const char *text, RefusalKind kind,
                           const char *words)
{
    Order order = realm_parse(realm, house, text);
    Teller teller = {&realm->arena, realm_snapshot(realm, house)};
    Refusal refusal = order_check(&teller.snapshot->state, &order);
    assert_contains(phrase_plain(teller.arena, refusal_phrase(teller, &order, refusal)), words);
    assert_int_equal(refusal.kind, kind);
    assert_int_equal(order_check(realm->state, &order).kind, kind);
}

static void an_order_is_refused_for_want_of_points_crowns_or_adm(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue plough on March");
    /* March has 2 left, and Home's 9 supply 6 more. */
    assert_refusal(realm, AUREL, "issue census on March", REFUSAL_ADM, "Needs 10 ADM");
    house_edit(realm->world, AUREL)->treasury = FIXED(100) - 1;
    assert_refusal(realm, AUREL, "issue feast on Home", REFUSAL_CROWNS,
                   "Needs 100 crowns; you have 99");
    realm_order(realm, AUREL, "issue plough on Home");
    assert_refusal(realm, AUREL, "issue plough on Fief", REFUSAL_POINTS,
                   "Needs 2 action points; you have 1");
}

static void an_edict_is_refused_where_it_makes_no_sense(void **fixture)
{
    Realm *realm = *fixture;
    assert_refusal(realm, AUREL, "issue feast on Abroad", REFUSAL_OUTSIDE_DOMAIN, "Abroad is held");
    assert_refusal(realm, VARGA, "issue feast on Home", REFUSAL_OUTSIDE_DOMAIN, "Home is held");
    assert_refusal(realm, ILESH, "issue scout on Wild", REFUSAL_NO_CAPITAL, "no world");
    assert_refusal(realm, AUREL, "cancel feast on Fief", REFUSAL_NOT_RUNNING, "Fief");

    realm_order(realm, AUREL, "issue feast on Fief");
    realm_order(realm, AUREL, "issue plough on Home");
    realm_order(realm, AUREL, "issue scout on Wild");
    assert_refusal(realm, AUREL, "issue scout on Deep", REFUSAL_ALREADY_ORDERED, "this month");
    realm_wait(realm, 2);
    assert_refusal(realm, VARGA, "issue feast on Fief", REFUSAL_ALREADY_RUNNING, "under way");
    assert_refusal(realm, VARGA, "cancel feast on Fief", REFUSAL_LIEGES_EDICT, "liege");
    assert_refusal(realm, OKORO, "cancel feast on Fief", REFUSAL_NOT_RUNNING, "Fief");
    assert_refusal(realm, AUREL, "issue plough on Home", REFUSAL_ALREADY_SO, "so already");
    realm_colony(realm, MARCH)->unrest = PERCENT(41);
    assert_refusal(realm, AUREL, "issue feast on March", REFUSAL_REQUIREMENT, "Nobody will dance");
}

static void a_designation_must_be_named_and_must_fit(void **fixture)
{
    Realm *realm = *fixture;
    assert_refusal(realm, AUREL, "issue name on Home", REFUSAL_NO_DESIGNATION, "designation");
    assert_refusal(realm, AUREL, "issue feast on Home as test_granary",
                   REFUSAL_TAKES_NO_DESIGNATION, "designation");
    realm_order(realm, AUREL, "issue also on Home as test_granary");
    realm_wait(realm, 1);
    assert_refusal(realm, AUREL, "issue also on Home as test_granary", REFUSAL_ALREADY_SO,
                   "already");
    assert_refusal(realm, AUREL, "issue also on Home as test_arsenal", REFUSAL_NO_SECONDARY,
                   "secondary");
    assert_refusal(realm, AUREL, "issue leave on Home", REFUSAL_IS_CAPITAL, "capital");
    assert_refusal(realm, VARGA, "issue seat on Fief", REFUSAL_NOT_PROVINCE,
                   "capital of its province");
    assert_refusal(realm, AUREL, "issue spy on Fief", REFUSAL_NOT_FOREIGN, "Fief");
}

static void an_office_goes_only_to_a_free_and_living_subject(void **fixture)
{
    Realm *realm = *fixture;
    assert_refusal(realm, AUREL, "appoint Cal Aurel to Fief", REFUSAL_NOT_HOLDING,
                   "the holder of Fief");
    assert_refusal(realm, AUREL, "appoint Cal Okoro to Home", REFUSAL_NOT_SUBJECT, "Cal Okoro");
    assert_refusal(realm, AUREL, "appoint Ada Varga to Home", REFUSAL_IS_HEAD, "House to rule");
    assert_refusal(realm, AUREL, "appoint Ben Varga to Home", REFUSAL_HAS_POST, "viceroy of Fief");
    realm_character(realm, "Dee Varga")->alive = FLAG_NO;
    world_reindex(realm->world);
    assert_refusal(realm, AUREL, "appoint Dee Varga to Home", REFUSAL_DEAD, "Dee Varga is dead");

    realm_order(realm, AUREL, "commission green on Home led by Cal Aurel with Dee Aurel");
    assert_refusal(realm, AUREL, "appoint Dee Aurel to Home", REFUSAL_CALLED_ALREADY, "Dee Aurel");
    realm_wait(realm, 1);
    assert_refusal(realm, AUREL, "appoint Dee Aurel to Home", REFUSAL_ON_PROJECT, "busy");
}

static void a_project_needs_a_site_and_a_team(void **fixture)
{
    Realm *realm = *fixture;
    assert_refusal(realm, AUREL, "commission settle on Fief led by Cal Aurel", REFUSAL_SETTLED,
                   "Fief is settled");
    assert_refusal(realm, ILESH, "commission settle on Wild led by Cal Ilesh", REFUSAL_NO_CAPITAL,
                   "no world");
    assert_refusal(realm, AUREL, "commission green on Home led by Cal Aurel with Cal Aurel",
                   REFUSAL_CALLED_ALREADY, "Cal Aurel");

    Order order = realm_parse(realm, AUREL, "commission green on Home led by Cal Aurel");
    order.commission.character = (CharacterId){0};
    assert_int_equal(order_check(realm->state, &order).kind, REFUSAL_NO_ADMINISTRATOR);

    realm_order(realm, VARGA, "commission settle on Wild led by Cal Varga");
    realm_wait(realm, 1);
    assert_refusal(realm, AUREL, "commission settle on Wild led by Cal Aurel",
                   REFUSAL_ALREADY_RUNNING, "under way");
    realm_order(realm, OKORO, "commission settle on Wild led by Cal Okoro");
}

static void a_ruler_travels_and_acts_only_within_the_realm(void **fixture)
{
    Realm *realm = *fixture;
    assert_refusal(realm, AUREL, "travel to Wild", REFUSAL_OUTSIDE_DOMAIN, "Wild");
    assert_refusal(realm, AUREL, "travel to Home", REFUSAL_ALREADY_THERE, "there already");
    assert_refusal(realm, VARGA, "flatter Ada Aurel", REFUSAL_NOT_SUBJECT, "Ada Aurel");
    realm_order(realm, AUREL, "travel to Fief");
    realm_order(realm, AUREL, "flatter Ada Varga");
    assert_refusal(realm, AUREL, "flatter Ada Varga", REFUSAL_ALREADY_ORDERED, "this month");
    assert_refusal(realm, AUREL, "travel to March", REFUSAL_TRAVELLING, "bound for Fief");
    realm_wait(realm, 1);
    assert_refusal(realm, AUREL, "travel to March", REFUSAL_TRAVELLING, "bound for Fief");
}

static void orders_are_read_as_people_type_them(void **fixture)
{
    Realm *realm = *fixture;
    static const char *const typings[][2] = {
        {"\uFEFF  ISSUE\tHold a Great Feast  On home\r", "issue feast on Home"},
        {"cancel Feast on #3", "cancel feast on Fief"},
        {"issue name on home AS test_Granary", "issue name on Home as test_granary"},
        {"OFFER varga: Give Crowns 300 ;ask tribute 40 %;ask  holding fief;",
         "offer Varga: give crowns 300; ask tribute 40%; ask holding Fief"},
        {"Answer Plea with JAIL", "answer plea with jail"},
        {"entrust cal varga with Keep the Peace from home",
         "entrust Cal Varga with peace from Home"},
        {"Flatter 6", "flatter Ada Varga"},
        {"commission green on 1 led by #3 with dee aurel,cal varga , #15",
         "commission green on Home led by Cal Aurel with Dee Aurel, Cal Varga, Ben Ilesh"},
    };
    for (int i = 0; i < COUNT_OF(typings); i++) {
        Order order = realm_parse(realm, AUREL, typings[i][0]);
        assert_string_equal(order_write(&realm->arena, realm->state, &order, NAMING_NAMES),
                            typings[i][1]);
    }
}

static void text_that_is_no_order_gets_the_cause_and_a_remedy(void **fixture)
{
    Realm *realm = *fixture;
    const char *const faults[][2] = {
        {" ", "empty"},
        {"polish the moon", "no order starts with \"polish\""},
        {"isue feast on Home", "did you mean \"issue\"?"},
        {"issue faest on Home", "did you mean feast?"},
        {"issue zzzzzz on Home", "choose from"},
        {"issue feast on Hoem", "did you mean Home?"},
        {"issue feast", "write it as: issue EDICT on PLANET [as DESIGNATION]"},
        {"travel to #7", "ids run from 1 to 6"},
        {"travel to 99999999999999999999", "ids run from 1 to 6"},
        {"travel to \033[2J", "\uFFFD[2J"},
        {"offer Varga: crowns 3", "starts with \"give\" or \"ask\""},
        {"offer Varga: give crown 3", "choose from crowns"},
        {"offer Varga: give crowns -3", "from 0 to 1000000"},
        {"offer Varga: ask levy 101%", "levy, in percent, must be a whole number from 0 to 100"},
        {"offer Varga: ask votes ask fealty", "between clauses"},
        {"offer Varga: give trade; give trade; give trade; give trade; give trade; give trade",
         "at most 5 clauses"},
        {"answer plea with no", "choose from pay, jail"},
        {"end now", "stands alone"},
        {"commission green on Home led by 3 with 4, 5, 6, 7", "at most 3 people"},
        {"commission green on Home led by 3 with Dee Aurle", "did you mean Dee Aurel?"},
        {arena_printf(&realm->arena, "travel to %1000s", "Home"), "at most 1000 bytes"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Order order;
        Error error;
        assert_refused(order_parse(realm->state, AUREL, faults[i][0], &order, &error), error,
                       faults[i][1]);
    }
}

static void a_faulty_plan_is_told_its_stages_and_their_range(void **fixture)
{
    Realm *realm = *fixture;
    realm_fleet(realm, AUREL, 1);
    const char *faults[] = {"plan #1: 9 9 9", "plan #1: 1 2", "plan #1: 1 1 1 1"};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Order order;
        Error error;
        assert_refused(order_parse(&realm->world->state, AUREL, faults[i], &order, &error), error,
                       "from 0 to 4 for each of these: approach, exchange, withdrawal");
    }
}

static void assert_reads_back(Arena *arena, const State *state, const Order *order, Naming naming)
{
    const char *text = order_write(arena, state, order, naming);
    Order read;
    Error error;
    assert_done(order_parse(state, order->house, text, &read, &error), error);
    assert_string_equal(order_write(arena, state, &read, NAMING_IDS),
                        order_write(arena, state, order, NAMING_IDS));
}

static void legal_orders_read_back_whatever_the_house_is_called(void **fixture)
{
    static const char *const names[] = {
        "Štěpán's 星", "to New Terra",     "led by with on", "Smith, Jones", "#1",
        "12",          "%c {house}",       "a: ask; b",      "\"Red\"",      "'t Hart",
        "House Varga", "Stow on the Wold", "\u200B",         "> end",
    };
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Setup setup = setup_of(i, 20);
        setup.rivals = 2;
        setup.seat_choices[0].house = name_from(names[i]);
        World *world = world_found(*fixture, &setup, UNWATCHED);
        world_play(world, PEACEFUL_MONTHS);
        house_edit(world, (HouseId){1})->treasury = FIXED(100000);
        house_edit(world, (HouseId){1})->points = 5;
        character_edit(world, house_get(&world->state, (HouseId){1})->head)->arrival = 0;
        PlanetId capital = house_get(&world->state, (HouseId){1})->capital;
        ForceId in_port = force_found(world, (HouseId){1}, (ShipDesignId){1},
                                      body_get(&world->state, capital)->system);
        force_edit(world, in_port)->ships = 1;
        world_reindex(world);

        Lookout lookout = {0};
        OrderList orders = {0};
        bool listed[OrderKind_COUNT] = {0};
        orders_legal(lookout_take(&lookout, world, (HouseId){1}), &orders);
        EACH(order, orders) {
            listed[order->kind] = true;
            assert_reads_back(&arena, &world->state, order, NAMING_NAMES);
            assert_reads_back(&arena, &world->state, order, NAMING_IDS);
        }
        /* The rest need an occasion, and are read back where the tests of those make one. */
        static const OrderKind occasional[] = {
            ORDER_CANCEL,   ORDER_ANSWER,  ORDER_ACCEPT,   ORDER_DECLINE, ORDER_BESIEGE,
            ORDER_FIGHT,    ORDER_CALL,    ORDER_LEAVE,    ORDER_RECALL,  ORDER_TAKE,
            ORDER_RESTAFF,  ORDER_HALT,    ORDER_PETITION, ORDER_DEMAND,  ORDER_CONTEST,
            ORDER_JUDGE,    ORDER_CONCEDE, ORDER_COMPLY,   ORDER_DEFY,    ORDER_PURSUE,
            ORDER_ENACT,    ORDER_REPEAL,  ORDER_CENSURE,  ORDER_OUTLAW,  ORDER_CONFIRM,
            ORDER_NOMINATE, ORDER_VOTE,    ORDER_URGE,     ORDER_FLOUT,   ORDER_OBEY,
            ORDER_ADOPT,    ORDER_FORSAKE, ORDER_DROP,     ORDER_HEED,    ORDER_IGNORE};
        for (int k = 0; k < COUNT_OF(occasional); k++)
            listed[occasional[k]] = true;
        EACH_CHOICE(OrderKind, kind)
            assert_true(listed[kind]);
        ARRAY_FREE(&orders);
        lookout_free(&lookout);
        world_free(world);
    }
    arena_free(&arena);
}

static void namesakes_are_told_apart_by_id(void **fixture)
{
    Realm *realm = *fixture;
    Order order = realm_parse(realm, AUREL, "flatter Dee Varga"), read;
    realm_character(realm, "Dee Varga")->name = name_from("Cal");
    assert_string_equal(order_write(&realm->arena, realm->state, &order, NAMING_NAMES),
                        "flatter #9");
    Error error;
    assert_refused(order_parse(realm->state, AUREL, "flatter Cal Varga", &read, &error), error,
                   "write #8 or #9");
    character_edit(realm->world, (CharacterId){9})->alive = FLAG_NO;
    assert_int_equal(realm_who(realm, "Cal Varga").n, 8);
}

#define AN_ACTION(key)                     \
    MOD_OPENING("")                        \
    "Deed(base.actions.favours.Praise):\n" \
    "    key = \"" key "\"\n"

TEST(an_action_may_share_its_key_with_another_orders_first_word)
{
    static const char *const mods[] = {AN_ACTION("travel"), AN_ACTION("End")};
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(mods); i++) {
        Library *library = library_with(mods[i]);
        World *world = world_of(library, 1, 20);
        ActionId last = {content_count(world->state.content, DEF_ACTION)};
        Order order = ORDER(AUREL, act, .character = {1}, .action = last);
        assert_reads_back(&arena, &world->state, &order, NAMING_IDS);
        assert_reads_back(&arena, &world->state, &ORDER(AUREL, travel, .planet = {1}),
                          NAMING_NAMES);
        world_free(world);
        library_free(library);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(an_order_is_refused_for_want_of_points_crowns_or_adm),
        REALM_TEST(an_edict_is_refused_where_it_makes_no_sense),
        REALM_TEST(a_designation_must_be_named_and_must_fit),
        REALM_TEST(an_office_goes_only_to_a_free_and_living_subject),
        REALM_TEST(a_project_needs_a_site_and_a_team),
        REALM_TEST(a_ruler_travels_and_acts_only_within_the_realm),
        REALM_TEST(orders_are_read_as_people_type_them),
        REALM_TEST(text_that_is_no_order_gets_the_cause_and_a_remedy),
        REALM_TEST(a_faulty_plan_is_told_its_stages_and_their_range),
        cmocka_unit_test(legal_orders_read_back_whatever_the_house_is_called),
        REALM_TEST(namesakes_are_told_apart_by_id),
        cmocka_unit_test(an_action_may_share_its_key_with_another_orders_first_word),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
