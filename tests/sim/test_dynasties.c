/* Servants become threats, Houses are founded, inheritances split and lines die out. */
#include "rules/court/action.h"
#include "rules/court/following.h"
#include "rules/court/plot.h"
#include "rules/realm/project.h"
#include "rules/war/force.h"
#include "sim/worlds/holding.h"
#include "support/realm.h"

static HouseId newest_house(const Realm *realm)
{
    return (HouseId){state_count(realm->state, TABLE_HOUSE)};
}

static void a_following_grows_in_office_until_its_owner_wants_a_house(void **fixture)
{
    Realm *realm = *fixture;
    CharacterId eve = realm_who(realm, "Eve Aurel");
    realm_character(realm, "Cal Aurel")->following = PERCENT(10);
    realm_wait(realm, 1);
    assert_fixed(character_get(realm->state, eve)->following, 0.002);
    assert_fixed(realm_character(realm, "Cal Aurel")->following, 0.1 * 0.97);

    character_edit(realm->world, eve)->following = PERCENT(50);
    assert_int_equal(realm_await(realm, EVENT_ENTITLED, 1).planet.n, MARCH.n);
    assert_int_equal(character_skill(realm->state, eve, SKILL_ADMINISTRATION), 5 + 1);
    assert_int_equal(realm_refusal(realm, AUREL, "appoint Cal Aurel to March"), REFUSAL_ENTRENCHED);
    assert_int_equal(plot_devise(realm->state, eve).crime, CRIME_SECESSION);
    Secret other = {.character = realm_who(realm, "Cal Varga"), CRIME_SECESSION, AUREL};
    assert_int_equal(plot_suspects(realm->state, &other).items[0].n, eve.n);
}

static void
an_office_made_hereditary_founds_a_grateful_house_that_can_keep_its_force(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Eve Aurel")->following = PERCENT(60);
    assert_int_equal(
        realm_act(realm, AUREL, "invest Eve Aurel", EVENT_HOUSE_FOUNDED).house_founded.origin,
        ORIGIN_GRANT);
    HouseId cadet = newest_house(realm);
    assert_int_equal(planet_get(realm->state, MARCH)->holder.n, cadet.n);
    assert_int_equal(house_get(realm->state, cadet)->liege.n, AUREL.n);
    assert_fixed(realm_remembered(realm, cadet, AUREL, DEED_RAISED), 0.35);
    ForceId force = house_forces(realm->state, cadet).items[0];
    assert_int_equal(force_get(realm->state, force)->ships, 3);
    assert_fixed(force_upkeep(realm->state, force), 0);
}

static void an_admiral_who_is_dismissed_too_late_takes_a_world_and_the_fleet(void **fixture)
{
    Realm *realm = *fixture;
    ForceId fleet = realm_fleet(realm, AUREL, 20);
    realm_order(realm, AUREL, "command #1 by Cal Aurel");
    realm_wait(realm, 1);
    Order dismissal = realm_parse(realm, AUREL, "dismiss Cal Aurel");
    realm_character(realm, "Cal Aurel")->following = PERCENT(50);
    assert_fixed(act_secession_chance(realm->state, &dismissal), 0);
    realm_character(realm, "Cal Aurel")->following = FIXED_ONE;
    assert_fixed(act_secession_chance(realm->state, &dismissal), 0.7);

    secret_add(realm->world, (Secret){AUREL, realm_who(realm, "Cal Aurel"), CRIME_SECESSION, AUREL,
                                      MARCH, .due = state_game(realm->state)->month + 1});
    assert_int_equal(realm_await(realm, EVENT_HOUSE_FOUNDED, 1).house_founded.origin,
                     ORIGIN_SECESSION);
    assert_int_equal(house_get(realm->state, newest_house(realm))->liege.n, 0);
    assert_int_equal(planet_get(realm->state, MARCH)->holder.n, newest_house(realm).n);
    assert_int_equal(force_get(realm->state, fleet)->house.n, newest_house(realm).n);
}

static void a_second_child_inherits_a_share_of_great_lands(void **fixture)
{
    Realm *realm = *fixture;
    planet_transfer(realm->world, FIEF, AUREL);
    planet_transfer(realm->world, ABROAD, AUREL);
    world_reindex(realm->world);
    realm_character(realm, "Ben Aurel")->parent = realm_character(realm, "Cal Aurel")->parent =
        realm_who(realm, "Ada Aurel");
    realm_character(realm, "Ada Aurel")->born = -200 * 12;
    Event founded = realm_await(realm, EVENT_HOUSE_FOUNDED, 2);
    assert_string_equal(realm_causes(realm, founded.id), "house_founded succession death");
    assert_string_equal(character_get(realm->state, founded.character)->name.text, "Cal");
    assert_int_equal(house_holdings(realm->state, AUREL).count, 3);
    assert_int_equal(house_holdings(realm->state, newest_house(realm)).count, 1);
}

static void the_lands_of_a_line_that_dies_out_go_to_its_neighbour(void **fixture)
{
    Realm *realm = *fixture;
    planet_transfer(realm->world, MARCH, ILESH);
    world_reindex(realm->world);
    house_edit(realm->world, VARGA)->named_heir = (CharacterId){0};
    realm_character(realm, "Ada Varga")->born = -200 * 12;
    assert_int_equal(realm_await(realm, EVENT_LINE_ENDED, 2).house.n, VARGA.n);
    assert_int_equal(planet_get(realm->state, FIEF)->holder.n, ILESH.n);
}

static void a_dismissed_viceroy_is_not_put_straight_back(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Eve Aurel")->skill[SKILL_ADMINISTRATION] = 10;
    realm_act(realm, AUREL, "dismiss Eve Aurel", EVENT_ACTION);
    realm_wait(realm, 2);
    CharacterId viceroy = planet_get(realm->state, MARCH)->viceroy;
    assert_true(viceroy.n && !SAME(viceroy, realm_who(realm, "Eve Aurel")));
}

static void a_project_can_be_restaffed_and_halted(void **fixture)
{
    Realm *realm = *fixture;
    realm_act(realm, AUREL, "commission green on March led by Cal Aurel", EVENT_PROJECT_BEGUN);
    const ProjectId id = {1};
    Fixed done = project_get(realm->state, id)->done;
    realm_act(realm, AUREL, "restaff green on March led by Dee Aurel", EVENT_PROJECT_RESTAFFED);
    assert_int_equal(project_get(realm->state, id)->administrator.n,
                     realm_who(realm, "Dee Aurel").n);
    assert_int_equal(realm_character(realm, "Cal Aurel")->project.n, 0);
    assert_true(project_get(realm->state, id)->done > done);

    Fixed refund = project_refund(realm->state, id);
    realm_act(realm, AUREL, "halt green on March", EVENT_PROJECT_ABANDONED);
    assert_true(refund > 0);
    assert_int_equal(house_get(realm->state, AUREL)->ledger[ENTRY_ORDERS], refund);
    assert_int_equal(realm_refusal(realm, AUREL, "halt green on March"), REFUSAL_NO_PROJECT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_following_grows_in_office_until_its_owner_wants_a_house),
        REALM_TEST(an_office_made_hereditary_founds_a_grateful_house_that_can_keep_its_force),
        REALM_TEST(an_admiral_who_is_dismissed_too_late_takes_a_world_and_the_fleet),
        REALM_TEST(a_second_child_inherits_a_share_of_great_lands),
        REALM_TEST(the_lands_of_a_line_that_dies_out_go_to_its_neighbour),
        REALM_TEST(a_dismissed_viceroy_is_not_put_straight_back),
        REALM_TEST(a_project_can_be_restaffed_and_halted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
