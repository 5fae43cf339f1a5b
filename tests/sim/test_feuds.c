/* Claims, rulings, leagues, and the hatred that fear stores up. */
#include "rules/court/action.h"
#include "rules/court/opinion.h"
#include "rules/realm/claim.h"
#include "rules/realm/faction.h"
#include "rules/realm/project.h"
#include "rules/realm/strife.h"
#include "rules/stat.h"
#include "rules/war/force.h"
#include "sim/realm/house.h"
#include "sim/worlds/holding.h"
#include "support/realm.h"

/* Varga has March beside Fief, and Ilesh claims it. */
static void stage_feud(Realm *realm)
{
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    planet_transfer(realm->world, MARCH, VARGA);
    world_reindex(realm->world);
    claim_add(realm->world, (Claim){ILESH, VARGA, RIGHT_WORLD, MARCH, PEACEFUL_MONTHS});
}

static void a_claim_takes_a_year_to_become_cause_for_war(void **fixture)
{
    Realm *realm = *fixture;
    planet_transfer(realm->world, MARCH, ILESH);
    world_reindex(realm->world);
    assert_int_equal(realm_refusal(realm, VARGA, "contest March"), REFUSAL_FELLOWS_CAPITAL);
    assert_int_equal(realm_refusal(realm, VARGA, "contest Home"), REFUSAL_NO_RIVAL);
    assert_int_equal(realm_refusal(realm, VARGA, "contest Abroad"), REFUSAL_TOO_FAR);

    claim_add(realm->world, (Claim){VARGA, ILESH, RIGHT_WORLD, MARCH});
    realm_fleet(realm, VARGA, 3);
    realm_wait(realm, 11);
    assert_int_equal(realm_refusal(realm, VARGA, "attack March"), REFUSAL_NO_GROUNDS);
    realm_wait(realm, 1);
    assert_int_equal(realm_refusal(realm, VARGA, "attack March"), REFUSAL_NONE);
}

static void a_liege_who_judges_makes_an_enemy(void **fixture)
{
    Realm *realm = *fixture;
    stage_feud(realm);
    assert_int_equal(realm_refusal(realm, OKORO, "judge for Ilesh against Varga"),
                     REFUSAL_NOT_JUDGE);
    Event forfeit = realm_act(realm, AUREL, "judge for Ilesh against Varga", EVENT_FORFEIT);
    assert_string_equal(realm_causes(realm, forfeit.id), "forfeit ruling");
    assert_int_equal(planet_get(realm->state, MARCH)->holder.n, ILESH.n);
    assert_fixed(realm_remembered(realm, ILESH, AUREL, DEED_UPHELD), 0.1);
    assert_fixed(realm_remembered(realm, VARGA, AUREL, DEED_OVERRULED), -0.22 * 1.5);
    assert_null(houses_feud(realm->state, ILESH, VARGA));
}

static void a_liege_who_does_not_judge_is_resented_more_each_month(void **fixture)
{
    Realm *realm = *fixture;
    stage_feud(realm);
    Fixed fresh = house_loyalty_target(realm->state, ILESH, NULL);
    world_game(realm->world)->month += 12;
    assert_fixed(house_loyalty_target(realm->state, ILESH, NULL) - fresh, -0.12 / 2);
}

static void houses_at_feud_slow_a_project_that_they_share(void **fixture)
{
    Realm *realm = *fixture;
    Team team = {{realm_who(realm, "Cal Varga"), realm_who(realm, "Cal Ilesh")}, 2};
    Fixed pace = team_pace(realm->state, AUREL, team, NULL);
    stage_feud(realm);
    assert_int_equal(team_pace(realm->state, AUREL, team, NULL), pace / 2);
}

static void the_frightened_are_never_devoted_nor_their_people_content(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, AUREL)->fear = PERCENT(89);
    house_edit(realm->world, AUREL)->popular_support = PERCENT(84);
    realm_colony(realm, HOME)->goodwill = PERCENT(50);
    assert_fixed(house_loyalty_target(realm->state, VARGA, NULL), 1 - 0.89 * 0.45);
    assert_fixed(planet_stat(realm->state, AUREL, HOME, STAT_SUPPORT_TARGET, NULL),
                 1 - 0.89 * 0.45);
}

static void fear_stores_up_hatred_which_comes_out_at_a_succession(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, AUREL)->fear = PERCENT(80);
    realm_wait(realm, 24);
    Fixed hatred = house_get(realm->state, AUREL)->hatred;
    assert_in_range(hatred, PERCENT(41), PERCENT(42)); /* 80% x (1 - 0.97^24) */

    realm_character(realm, "Ada Aurel")->born = -200 * 12;
    assert_string_equal(realm_causes(realm, realm_await(realm, EVENT_HATRED, 2).id),
                        "hatred succession death");
    assert_true(realm_remembered(realm, VARGA, AUREL, DEED_HATRED) <=
                fixed_mul(hatred, -PERCENT(60)));
}

static void praise_that_is_repeated_soon_gives_next_to_nothing(void **fixture)
{
    Realm *realm = *fixture;
    Fixed gains[6];
    for (int month = 0; month < COUNT_OF(gains); month++) {
        Fixed before = realm_character(realm, "Cal Aurel")->prestige;
        realm_act(realm, AUREL, "praise Cal Aurel", EVENT_ACTION);
        gains[month] = realm_character(realm, "Cal Aurel")->prestige - before;
    }
    assert_true(gains[0] > 0 && gains[5] < gains[0] / 20);
}

static void a_league_is_a_faction_and_can_be_bought_off_with_lighter_terms(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = PEACEFUL_MONTHS;
    assert_int_equal(realm_refusal(realm, AUREL, "concede to the league"),
                     REFUSAL_NOTHING_TO_CONCEDE);
    realm_fleet(realm, VARGA, 30);
    house_remember(realm->world, (Deed){VARGA, AUREL, DEED_SLIGHT, .weight = -PERCENT(60)});
    assert_int_equal(realm_await(realm, EVENT_ULTIMATUM, 12).ultimatum.aim, AIM_TERMS);
    Factions factions = house_factions(realm->state, AUREL);
    assert_int_equal(factions.count, 1);
    assert_true(factions.items[0].declared && SAME(factions.items[0].strife.house, VARGA));
    ARRAY_FREE(&factions);

    realm_act(realm, AUREL, "concede to the league", EVENT_CONCEDED);
    assert_fixed(house_get(realm->state, VARGA)->tribute, 0.25 * 0.4);
    assert_int_equal(strife_all(realm->state).count, 0);
}

static void a_discontented_ally_of_a_rebel_rises_with_it(void **fixture)
{
    Realm *realm = *fixture;
    Strife revolt = {VARGA, AUREL, AIM_THRONE};
    pact_add(realm->world, (Pact){ILESH, VARGA, PACT_ALLIANCE, 60});
    assert_false(strife_has_rebel(realm->state, &revolt, ILESH));
    house_edit(realm->world, ILESH)->stance = STANCE_COMPLAINING;
    assert_true(strife_has_rebel(realm->state, &revolt, ILESH));
}

static void
a_vassal_that_meets_a_gale_with_too_few_ships_may_be_revoked_from_until_it_builds(void **fixture)
{
    Realm *realm = *fixture;
    Order revocation = realm_parse(realm, AUREL, "revoke Ada Varga");
    house_edit(realm->world, VARGA)->levy = PERCENT(50);
    assert_fixed(vassal_strength_owed(realm->state, VARGA), 100 * 0.24 * 0.5);
    assert_fixed(vassal_strength_owed(realm->state, ILESH), 0);
    world_game(realm->world)->month = 58;
    assert_true(act_tyranny(realm->state, &revocation) < 0);
    assert_int_equal(realm_await(realm, EVENT_LEVY_SHORT, 2).house.n, VARGA.n);
    assert_fixed(act_tyranny(realm->state, &revocation), 0);

    realm_fleet(realm, VARGA, 10);
    realm_wait(realm, 1);
    assert_true(act_tyranny(realm->state, &revocation) < 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_claim_takes_a_year_to_become_cause_for_war),
        REALM_TEST(a_liege_who_judges_makes_an_enemy),
        REALM_TEST(a_liege_who_does_not_judge_is_resented_more_each_month),
        REALM_TEST(houses_at_feud_slow_a_project_that_they_share),
        REALM_TEST(the_frightened_are_never_devoted_nor_their_people_content),
        REALM_TEST(fear_stores_up_hatred_which_comes_out_at_a_succession),
        REALM_TEST(praise_that_is_repeated_soon_gives_next_to_nothing),
        REALM_TEST(a_league_is_a_faction_and_can_be_bought_off_with_lighter_terms),
        REALM_TEST(a_discontented_ally_of_a_rebel_rises_with_it),
        REALM_TEST(
            a_vassal_that_meets_a_gale_with_too_few_ships_may_be_revoked_from_until_it_builds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
