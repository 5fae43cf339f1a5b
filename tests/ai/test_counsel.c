#include "ai/council.h"
#include "ai/team.h"
#include "rules/orders/text.h"
#include "sim/orders/order.h"
#include "support/realm.h"

static int check_advice(const World *world, const Snapshot *snapshot)
{
    Arena arena = {0};
    Consultation said = council_consult(snapshot);
    EACH(advice, said) {
        assert_true(order_is_well_formed(&advice->order));
        if (order_check(&world->state, &advice->order).kind)
            fail_msg("\"%s\" is advised, then meets refusal %d",
                     order_write(&arena, &world->state, &advice->order, NAMING_NAMES),
                     order_check(&world->state, &advice->order).kind);
    }
    arena_free(&arena);
    return said.count;
}

/* What the AI would order this month. The caller frees it. */
static OrderList orders_of(const Snapshot *snapshot)
{
    OrderList orders = {0};
    counsel_rule(snapshot, (Temper){0}, (Foresight){0}, &orders);
    return orders;
}

static void all_of_a_months_counsel_can_be_followed(void **fixture)
{
    int orders = 0;
    for (int seed = 1; seed <= 3; seed++) {
        World *world = world_of(*fixture, seed, 40);
        Lookout lookout = {0};
        for (int month = 0; month < 60; month++) {
            EACH_ID(HouseId, house, state_ids(&world->state, TABLE_HOUSE))
                orders += check_advice(world, lookout_take(&lookout, world, house));
            world_play(world, 1);
        }
        lookout_free(&lookout);
        world_free(world);
    }
    assert_true(orders > 100);
}

static void counsel_does_not_spend_a_capitals_adm_twice(void **fixture)
{
    Realm *realm = *fixture;
    survey_add(realm->world, (Survey){OKORO, body_get(realm->state, ABROAD)->system, SCAN_GEOLOGY});
    planet_edit(realm->world, ABROAD)->support = PERCENT(25);
    Colony *capital = realm_colony(realm, ABROAD);
    int most = 0;
    for (capital->adm_held = 0; capital->adm_held <= 9; capital->adm_held++) {
        World *copy = world_copy(realm->world);
        OrderList orders = orders_of(realm_snapshot(realm, OKORO));
        EACH(order, orders) {
            assert_int_equal(order_check(&copy->state, order).kind, REFUSAL_NONE);
            order_apply(copy, *order);
        }
        most = MAX(most, orders.count);
        ARRAY_FREE(&orders);
        world_free(copy);
    }
    assert_true(most > 0);
}

#define AN_EDICT_THAT_MOVES_SUPPORT(amount)     \
    MOD_OPENING("")                             \
    "Fair(base.kinds.EdictKind):\n"             \
    "    key = \"fair\"\n"                      \
    "    name = \"Hold a fair\"\n"              \
    "    description = \"Stalls.\"\n"           \
    "    duration = 12\n"                       \
    "    effects = o{Cheer}\n"                  \
    "    Cheer(base.effects.Add):\n"            \
    "        stat = base.stats.SupportTarget\n" \
    "        amount = " amount "\n"

static int fairs_in_a_year(const char *mod)
{
    Library *library = library_with(mod);
    World *world = world_of(library, 1, 20);
    world_play(world, 12);
    int fairs = 0, fair = content_find(world->state.content, DEF_EDICT_KIND, "fair");
    EACH(event, event_all(&world->state))
        fairs += event->kind == EVENT_EDICT_COMPLETED && event->edict_completed.edict.n == fair;
    world_free(world);
    library_free(library);
    return fairs;
}

TEST(the_ai_uses_a_mods_edict_if_it_does_good)
{
    assert_true(fairs_in_a_year(AN_EDICT_THAT_MOVES_SUPPORT("0.3")) > 0);
    assert_int_equal(fairs_in_a_year(AN_EDICT_THAT_MOVES_SUPPORT("-0.9")), 0);
}

/* The orders for ships that all Houses are counselled over two years. */
static int ships_counselled(const char *mod)
{
    Library *library = library_with(mod);
    World *world = world_of(library, 1, 60);
    Lookout lookout = {0};
    int orders = 0;
    for (int month = 0; month < 24; month++) {
        EACH_ID(HouseId, house, state_ids(&world->state, TABLE_HOUSE)) {
            OrderList given = orders_of(lookout_take(&lookout, world, house));
            EACH(order, given)
                orders += order->kind == ORDER_RAISE || order->kind == ORDER_ENLARGE;
            ARRAY_FREE(&given);
        }
        world_play(world, 1);
    }
    lookout_free(&lookout);
    world_free(world);
    library_free(library);
    return orders;
}

#define A_POLICY_OF_WAR(change) \
    MOD_OPENING("Policy") "Policy<base.figures.ai_war.AiWar>():\n    " change "\n"

TEST(a_mod_can_make_the_ai_build_more_ships_or_none)
{
    int usual = ships_counselled(NULL);
    assert_true(usual > 0);
    assert_true(ships_counselled(A_POLICY_OF_WAR("wanted_ships = 100.0")) > usual);
    assert_int_equal(ships_counselled(A_POLICY_OF_WAR("least_lack = 10000.0")), 0);
}

static void a_disloyal_vassal_gets_attention(void **fixture)
{
    Realm *realm = *fixture;
    deed_add(realm->world, (Deed){VARGA, AUREL, DEED_DISPUTED, .weight = -PERCENT(40)});
    EACH(planet, house_domain(realm->state, AUREL))
        planet_edit(realm->world, *planet)->support = FIXED_ONE;
    Consultation said = council_consult(realm_snapshot(realm, AUREL));
    int courtesies = 0;
    EACH(item, said) {
        CharacterId whom = ORDER_ARGUMENT(&item->order, CharacterId);
        if (item->motive == MOTIVE_LOYALTY && whom.n)
            courtesies += SAME(character_get(realm->state, whom)->house, VARGA);
        if (item->order.kind == ORDER_ACT)
            assert_true(action_get(realm->state->content, item->order.act.action)->loyalty > 0);
    }
    assert_true(courtesies > 0);
}

static const char *goal_counselled(Realm *realm)
{
    OrderList orders = orders_of(realm_snapshot(realm, AUREL));
    const char *key = "";
    EACH(order, orders)
        if (order->kind == ORDER_RESEARCH)
            key = discovery_get(realm->state->content, order->research.discovery)->key;
    ARRAY_FREE(&orders);
    return key;
}

static void research_follows_need_and_spares_the_vassals(void **fixture)
{
    Realm *realm = *fixture;
    realm_wait(realm, 1);
    world_game(realm->world)->month =
        8; /* too late for a motion, which would outweigh every need */
    assert_string_not_equal(goal_counselled(realm), "");
    assert_string_not_equal(goal_counselled(realm), "wheel");

    /* Nothing else adds as much as the wheel does to harvests. */
    realm_colony(realm, HOME)->shortage[GOOD_FOOD] = PERCENT(40);
    assert_string_equal(goal_counselled(realm), "wheel");

    realm_give_trait(realm, "Ada Varga", TRAIT_FIRST, "test_grasping");
    house_edit(realm->world, VARGA)->power = FIXED(5000);
    assert_string_not_equal(goal_counselled(realm), "wheel");
}

static void a_team_is_led_by_the_ablest_who_would_accept(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Cal Varga")->skill[SKILL_ADMINISTRATION] = 10;
    realm_character(realm, "Dee Aurel")->skill[SKILL_ADMINISTRATION] = 8;
    Order order = realm_parse(realm, AUREL, "commission green on Home led by Cal Aurel");
    assert_true(team_suggest(&realm_snapshot(realm, AUREL)->state, &order));
    assert_int_equal(order.commission.character.n, realm_who(realm, "Cal Varga").n);

    house_edit(realm->world, VARGA)->stance = STANCE_IN_LEAGUE;
    assert_true(team_suggest(&realm_snapshot(realm, AUREL)->state, &order));
    assert_int_equal(order.commission.character.n, realm_who(realm, "Dee Aurel").n);
    assert_int_equal(order_check(realm->state, &order).kind, REFUSAL_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_of_a_months_counsel_can_be_followed),
        REALM_TEST(counsel_does_not_spend_a_capitals_adm_twice),
        cmocka_unit_test(the_ai_uses_a_mods_edict_if_it_does_good),
        cmocka_unit_test(a_mod_can_make_the_ai_build_more_ships_or_none),
        REALM_TEST(a_disloyal_vassal_gets_attention),
        REALM_TEST(research_follows_need_and_spares_the_vassals),
        REALM_TEST(a_team_is_led_by_the_ablest_who_would_accept),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
