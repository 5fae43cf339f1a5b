/* Each expected value is worked out by hand, from support/realm.h and the pinned figures. */
#include "rules/court/character.h"
#include "rules/court/opinion.h"
#include "rules/diet/crown.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/league.h"
#include "rules/realm/project.h"
#include "rules/realm/strife.h"
#include "rules/realm/verdict.h"
#include "rules/stat.h"
#include "rules/war/muster.h"
#include "support/realm.h"

static void power_comes_from_crown_holdings_and_prestige(void **fixture)
{
    Realm *realm = *fixture;
    assert_fixed(house_power(realm->state, AUREL, NULL), 5 + 20 + 2 * (5 + 10));
    assert_fixed(house_power(realm->state, VARGA, NULL), 5 + 5 + 10);
    assert_fixed(house_realm_power(realm->state, AUREL), 55 + 20 + 5);
    realm_character(realm, "Cal Ilesh")->prestige = FIXED(12);
    assert_fixed(house_power(realm->state, ILESH, NULL), 5 + 12 * 0.25);
    assert_int_equal(house_rank(realm->state, ILESH), RANK_LANDLESS);
}

static void power_and_support_are_shown_as_they_were_counted(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Cal Ilesh")->prestige = FIXED(12);
    Breakdown why = {0};
    assert_fixed(house_get(realm->state, ILESH)->power, 5);
    assert_fixed(house_stat(realm->state, AUREL, ILESH, STAT_POWER, &why), 5);
    assert_int_equal(why.items[why.count - 1].kind, TERM_UNCOUNTED);
    assert_fixed(why.items[why.count - 1].amount, -12 * 0.25);
    ARRAY_FREE(&why);

    house_edit(realm->world, AUREL)->popular_support = PERCENT(12);
    assert_fixed(house_stat(realm->state, AUREL, AUREL, STAT_POPULAR_SUPPORT, NULL), 0.12);
}

static void popular_support_is_weighted_by_population(void **fixture)
{
    Realm *realm = *fixture;
    planet_edit(realm->world, FIEF)->population = 200000000;
    planet_edit(realm->world, FIEF)->support = PERCENT(90);
    assert_fixed(house_popular_support(realm->state, AUREL, NULL), 0.7);
    assert_fixed(house_popular_support(realm->state, ILESH, NULL), 0);
}

static void loyalty_weighs_popularity_office_rivalry_charm_and_deeds(void **fixture)
{
    Realm *realm = *fixture;
    assert_fixed(house_loyalty_target(realm->state, VARGA, NULL), 0.7 - 0.08 - 0.11 * 20 / 55);
    assert_false(IS_KNOWN(house_loyalty_target(realm->state, AUREL, NULL)));

    planet_edit(realm->world, MARCH)->viceroy = realm_who(realm, "Cal Varga");
    world_reindex(realm->world);
    house_edit(realm->world, AUREL)->popular_support = PERCENT(40);
    realm_character(realm, "Ada Aurel")->skill[SKILL_CHARM] = 8;
    deed_add(realm->world, (Deed){VARGA, AUREL, DEED_DISPUTED, .weight = -PERCENT(7)});
    assert_fixed(house_loyalty_target(realm->state, VARGA, NULL),
                 0.7 - 0.1 + 0.05 - 0.04 + 0.03 - 0.07);
}

static void a_covetous_head_tires_of_serving_whatever_is_done(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = 15 * 12;
    house_edit(realm->world, VARGA)->served_since = 5 * 12;
    assert_fixed(house_loyalty_ceiling(realm->state, VARGA), 1);

    realm_give_trait(realm, "Ada Varga", TRAIT_AMBITION, "test_pretender");
    deed_add(realm->world, (Deed){VARGA, AUREL, DEED_HONOURED, .weight = FIXED_ONE});
    assert_fixed(house_loyalty_target(realm->state, VARGA, NULL), 1 - 10 * 0.03);
}

static Stance next_stance(Realm *realm, Stance stance, int loyalty)
{
    house_edit(realm->world, VARGA)->stance = stance;
    house_edit(realm->world, VARGA)->loyalty = PERCENT(loyalty);
    return house_next_stance(realm->state, VARGA);
}

static void a_stance_moves_one_step_and_not_for_a_hair(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(next_stance(realm, STANCE_CONTENT, 45), STANCE_CONTENT);
    assert_int_equal(next_stance(realm, STANCE_CONTENT, 0), STANCE_COMPLAINING);
    assert_int_equal(next_stance(realm, STANCE_COMPLAINING, 46), STANCE_COMPLAINING);
    assert_int_equal(next_stance(realm, STANCE_COMPLAINING, 47), STANCE_CONTENT);
    assert_int_equal(next_stance(realm, STANCE_IN_LEAGUE, 0), STANCE_IN_LEAGUE);
    assert_int_equal(next_stance(realm, STANCE_DEVOTED, 100), STANCE_DEVOTED);
    house_edit(realm->world, VARGA)->seat = 2;
    assert_int_equal(next_stance(realm, STANCE_COMPLAINING, 0), STANCE_COMPLAINING);
}

TEST(a_repeated_deed_weakens_and_never_reaches_twice_its_worth)
{
    const Court court = {.deed_limit = FIXED(2)};
    assert_fixed(deed_repeated(&court, PERCENT(10), PERCENT(10)), 0.15);
    assert_fixed(deed_repeated(&court, -PERCENT(15), -PERCENT(10)), -0.175);
    assert_fixed(deed_repeated(&court, PERCENT(20), PERCENT(10)), 0.2);
}

TEST(strength_tells_by_its_fourth_power)
{
    assert_fixed(contest_odds(FIXED(7), FIXED(7)), 0.5);
    assert_fixed(contest_odds(FIXED(20), FIXED(10)), 16.0 / 17);
    assert_fixed(contest_odds(0, FIXED(10)), 0);
    assert_fixed(contest_odds(FIXED_MAX, 0), 1);
}

static void the_muster_is_own_forces_and_the_levies_that_can_be_expected(void **fixture)
{
    Realm *realm = *fixture;
    force_edit(realm->world, realm_fleet(realm, AUREL, 6))->might = FIXED(10);
    force_edit(realm->world, realm_fleet(realm, VARGA, 5))->might = FIXED(10);
    force_edit(realm->world, (ForceId){1})->damage = PERCENT(25);
    assert_fixed(house_muster(realm->state, AUREL, NULL), 45 + 0.8 * 50);
    house_edit(realm->world, VARGA)->stance = STANCE_IN_LEAGUE;
    house_edit(realm->world, ILESH)->stance = STANCE_IN_LEAGUE;
    assert_fixed(house_muster(realm->state, AUREL, NULL), 45);
    assert_fixed(house_league_against(realm->state, AUREL).strength, 25);
    assert_int_equal(house_league_against(realm->state, AUREL).leader.n, VARGA.n);
}

static void half_the_votes_follow_power_and_half_population(void **fixture)
{
    Realm *realm = *fixture;
    /* Of 120 Power and 400 million people. A mean of a half gives half of one's votes. */
    Fixed votes = fixed_from_double((55 + 12.5) / 240 + 150.0 / 800);
    assert_in_range(house_votes(realm->state, AUREL, NULL), votes - 2,
                    votes + 2); /* five terms round */
    assert_fixed(house_votes(realm->state, OKORO, NULL), 40.0 / 240 + 50.0 / 800);
    assert_fixed(house_votes(realm->state, VARGA, NULL), 0);
    assert_fixed(diet_favour(realm->state, PERCENT(20)), 0);
    assert_fixed(diet_favour(realm->state, PERCENT(80)), 1);
    assert_fixed(diet_mean(realm->state, PERCENT(50), PERCENT(63)), 0.52);
}

static void assert_season(const Realm *realm, int month, int start, int end)
{
    assert_int_equal(gale_season(realm->state, month).start, start);
    assert_int_equal(gale_season(realm->state, month).end, end);
}

static void gales_fall_by_the_games_length_and_an_endless_one_repeats_them(void **fixture)
{
    Realm *realm = *fixture;
    assert_season(realm, 62, 60, 63);
    assert_season(realm, 63, 120, 124);
    assert_int_equal(gale_season(realm->state, 197).gale.n, 0);
    world_game(realm->world)->length = 36;
    assert_season(realm, 20, 18, 21);
    world_game(realm->world)->length = 0;
    assert_season(realm, 197, 300, 303);
    assert_season(realm, 480 + 193, 480 + 192, 480 + 197);
}

static void a_team_of_two_houses_is_slowed_and_its_members_pledge_money(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Cal Aurel")->wealth = FIXED(25);
    realm_character(realm, "Cal Varga")->wealth = FIXED(900);
    Order order =
        realm_parse(realm, AUREL, "commission green on Home led by Cal Aurel with Cal Varga");
    assert_fixed(team_pace(realm->state, AUREL, order_team(&order), NULL), (5 + 3) * 0.9);
    assert_fixed(order_price(realm->state, &order).crowns, 200 - 12 - 20);
    assert_fixed(project_work(realm->state, AUREL, order.commission.project, HOME), 10 * 1.5);
    assert_int_equal(commission_months(realm->state, &order), 3);
    world_game(realm->world)->length = 60;
    assert_fixed(project_work(realm->state, AUREL, order.commission.project, HOME), 10 * 1.5 * 0.5);
}

static void the_dead_whose_wealth_is_unknown_pledge_nothing(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Cal Aurel")->alive = FLAG_NO;
    world_reindex(realm->world);
    Order order = realm_parse(realm, AUREL, "commission green on Home led by Cal Aurel");
    assert_fixed(order_price(&realm_snapshot(realm, AUREL)->state, &order).crowns, 200);
}

static void the_heir_is_the_eldest_of_the_next_generation_if_there_is_one(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Dee Varga")->born = -31 * 12;
    assert_int_equal(house_next_of_kin(realm->state, VARGA).n, realm_who(realm, "Dee Varga").n);
    realm_character(realm, "Ben Varga")->born = -10 * 12;
    realm_character(realm, "Cal Varga")->born = -12 * 12;
    assert_int_equal(house_next_of_kin(realm->state, VARGA).n, realm_who(realm, "Cal Varga").n);

    realm_character(realm, "Ada Varga")->born = -65 * 12;
    assert_fixed(character_frailty(realm->state, realm_who(realm, "Ada Varga")), 5 * 0.01);
    assert_fixed(character_frailty(realm->state, realm_who(realm, "Dee Varga")), 0);
}

#define VOTES_PER_POWER(points) \
    MOD_OPENING("Votes")        \
    "Votes<base.figures.bargaining.Bargaining>():\n    votes = " points "\n"

/* To a vassal that is asked for them. */
static Fixed worth_of_votes(const char *mod)
{
    Library *library = library_with(mod);
    World *world = world_of(library, 1, 20);
    Deal deal = {{1}, {2}, {{.kind = CLAUSE_VOTES, .asked = true}}, 1};
    Fixed worth = deal_worth(&world->state, &deal, deal.other);
    world_free(world);
    library_free(library);
    return worth;
}

TEST(a_mod_can_change_how_a_house_weighs_a_clause)
{
    Fixed flat = worth_of_votes(VOTES_PER_POWER("0.0")),
          by_power = worth_of_votes(VOTES_PER_POWER("1.0")) - flat;
    assert_true(by_power < 0);
    assert_int_equal(worth_of_votes(VOTES_PER_POWER("3.0")), flat + 3 * by_power);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mod_can_change_how_a_house_weighs_a_clause),
        REALM_TEST(power_comes_from_crown_holdings_and_prestige),
        REALM_TEST(power_and_support_are_shown_as_they_were_counted),
        REALM_TEST(popular_support_is_weighted_by_population),

        REALM_TEST(loyalty_weighs_popularity_office_rivalry_charm_and_deeds),
        REALM_TEST(a_covetous_head_tires_of_serving_whatever_is_done),
        REALM_TEST(a_stance_moves_one_step_and_not_for_a_hair),
        cmocka_unit_test(a_repeated_deed_weakens_and_never_reaches_twice_its_worth),
        cmocka_unit_test(strength_tells_by_its_fourth_power),
        REALM_TEST(the_muster_is_own_forces_and_the_levies_that_can_be_expected),
        REALM_TEST(half_the_votes_follow_power_and_half_population),
        REALM_TEST(gales_fall_by_the_games_length_and_an_endless_one_repeats_them),
        REALM_TEST(a_team_of_two_houses_is_slowed_and_its_members_pledge_money),
        REALM_TEST(the_dead_whose_wealth_is_unknown_pledge_nothing),
        REALM_TEST(the_heir_is_the_eldest_of_the_next_generation_if_there_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
