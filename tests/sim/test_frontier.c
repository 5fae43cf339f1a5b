/* Expeditions, the race for a site, and what great works and ships take from the stores. */
#include "rules/realm/project.h"
#include "rules/stat.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/materials.h"
#include "sim/war/force.h"
#include "sim/worlds/survey.h"
#include "support/realm.h"

static void survey_wild(Realm *realm, HouseId house, Scan scan)
{
    house_scan(realm->world, house, body_get(realm->state, WILD)->system, scan, (EventId){0});
}

static void hide_on_wild(Realm *realm, const char *find)
{
    planet_edit(realm->world, WILD)->find.n = realm_definition(realm, DEF_FIND, find);
}

static void nobody_can_go_to_a_find_before_a_survey_turns_it_up(void **fixture)
{
    Realm *realm = *fixture;
    const char *order = "commission explore on Wild led by Cal Aurel";
    hide_on_wild(realm, "test_village");
    assert_int_equal(realm_refusal(realm, AUREL, order), REFUSAL_NO_FIND);
    survey_wild(realm, AUREL, SCAN_ATMOSPHERE);
    assert_int_equal(event_latest(realm->state, EVENT_FIND)->planet.n, WILD.n);
    assert_int_equal(realm_refusal(realm, AUREL, order), REFUSAL_NONE);
    assert_int_equal(realm_refusal(realm, AUREL, "commission settle on Wild led by Cal Aurel"),
                     REFUSAL_EXPEDITION_FIRST);
}

static void an_expedition_wins_a_people_once_and_its_leader_governs_them(void **fixture)
{
    Realm *realm = *fixture;
    hide_on_wild(realm, "test_village");
    survey_wild(realm, AUREL, SCAN_ATMOSPHERE);
    realm_order(realm, AUREL, "commission explore on Wild led by Cal Aurel");
    Event arrival = realm_await(realm, EVENT_EXPEDITION, 6);
    const Planet *wild = planet_get(realm->state, WILD);
    assert_true(SAME(wild->holder, AUREL) && SAME(wild->viceroy, arrival.character));
    assert_in_range(wild->population, 30000000, 32000000);
    assert_true(planet_science(realm->state, WILD, NULL) > FIXED(100));
    assert_true(house_get(realm->state, AUREL)->treasury > FIXED(1000 - 100 + 450));
    assert_int_equal(realm_refusal(realm, AUREL, "commission explore on Wild led by Dee Aurel"),
                     REFUSAL_NO_FIND);
}

static void an_expedition_hangs_on_its_leader_and_a_failed_one_leaves_the_find(void **fixture)
{
    Realm *realm = *fixture;
    hide_on_wild(realm, "test_hoax");
    survey_wild(realm, AUREL, SCAN_ATMOSPHERE);
    realm_character(realm, "Dee Aurel")->skill[SKILL_COMMAND] = 10;
    assert_fixed(expedition_chance(realm->state, WILD, realm_who(realm, "Dee Aurel"), NULL), 0.15);
    realm_order(realm, AUREL, "commission explore on Wild led by Cal Aurel");
    assert_fixed(realm_await(realm, EVENT_EXPEDITION_FAILED, 6).expedition_failed.odds, 0);
    assert_non_null(planet_mystery(realm->state, WILD));
    assert_true(house_get(realm->state, AUREL)->treasury < FIXED(1000));
}

static void the_loser_of_a_race_for_a_site_has_a_claim_on_it(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, OKORO, "commission settle on Wild led by Cal Okoro");
    realm_wait(realm, 1);
    assert_true(planet_rival_project(realm->state, AUREL, WILD).n);
    assert_false(planet_rival_project(realm->state, OKORO, WILD).n);
    realm_order(realm, AUREL, "commission settle on Wild led by Cal Aurel");
    Event abandoned = realm_await(realm, EVENT_PROJECT_ABANDONED, 12);
    assert_contains(realm_causes(realm, abandoned.id),
                    "project_abandoned forestalled colony_founded");
    assert_int_equal(planet_get(realm->state, WILD)->holder.n, OKORO.n);
    ClaimSpan claims = claim_between(realm->state, AUREL.n, AUREL.n);
    assert_true(claims.count == 1 && SAME(claims.items[0].planet, WILD) &&
                SAME(claims.items[0].other, OKORO));
}

static void prospects_count_a_lode_only_once_it_has_been_prospected(void **fixture)
{
    Realm *realm = *fixture;
    body_edit(realm->world, WILD)->richness[GOOD_RARE] = 100;
    survey_wild(realm, AUREL, SCAN_ATMOSPHERE);
    double settlers = 20.0 * (50 - 15) / 50;
    assert_fixed(planet_stat(realm->state, AUREL, WILD, STAT_PROSPECTS, NULL), settlers);
    survey_wild(realm, AUREL, SCAN_GEOLOGY);
    assert_fixed(planet_stat(realm->state, AUREL, WILD, STAT_PROSPECTS, NULL),
                 settlers + 120 * 0.1 * 4 * 0.4);
}

static void a_great_work_draws_materials_and_crawls_without_them(void **fixture)
{
    Realm *realm = *fixture;
    realm_colony(realm, HOME)->stock[GOOD_RARE] = FIXED(8);
    realm_act(realm, AUREL, "commission tower on Home led by Cal Aurel", EVENT_PROJECT_BEGUN);
    realm_wait(realm, 1);
    assert_true(realm_colony(realm, HOME)->drawn[GOOD_RARE] > 0);
    assert_false(realm_colony(realm, FIEF)->drawn[GOOD_RARE]);

    ProjectId tower = house_projects(realm->state, AUREL).items[0];
    Team team = project_staff(realm->state, tower);
    Fixed pace = project_pace(realm->state, tower, team, NULL);
    realm_colony(realm, HOME)->stock[GOOD_RARE] = realm_colony(realm, MARCH)->stock[GOOD_RARE] = 0;
    assert_int_equal(project_pace(realm->state, tower, team, NULL), pace / 4);
}

static void ships_take_build_points_and_materials(void **fixture)
{
    Realm *realm = *fixture;
    realm_colony(realm, HOME)->built = realm_colony(realm, MARCH)->built = FIXED(20);
    assert_fixed(house_yards(realm->state, AUREL, NULL), 30 + 40 * 0.6 * 100 / 20);
    force_edit(realm->world, realm_fleet(realm, AUREL, 1))->ordered = 4;
    forces_maintain(realm->world);
    assert_fixed(realm_colony(realm, HOME)->drawn[GOOD_HEAVY], 1.5 * 10 / 2);
    assert_fixed(realm_colony(realm, MARCH)->shipwork, 1.5 * 20 / 2);

    realm_colony(realm, HOME)->stock[GOOD_RARE] = realm_colony(realm, MARCH)->stock[GOOD_RARE] = 0;
    assert_fixed(house_yards(realm->state, AUREL, NULL), 150 * 0.25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(nobody_can_go_to_a_find_before_a_survey_turns_it_up),
        REALM_TEST(an_expedition_wins_a_people_once_and_its_leader_governs_them),
        REALM_TEST(an_expedition_hangs_on_its_leader_and_a_failed_one_leaves_the_find),
        REALM_TEST(the_loser_of_a_race_for_a_site_has_a_claim_on_it),
        REALM_TEST(prospects_count_a_lode_only_once_it_has_been_prospected),
        REALM_TEST(a_great_work_draws_materials_and_crawls_without_them),
        REALM_TEST(ships_take_build_points_and_materials),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
