/* What a month does by itself, and how its events are traced to their causes. */
#include "sim/worlds/economy.h"
#include "sim/worlds/people.h"
#include "support/realm.h"

static void a_quiet_month_feeds_pays_grows_and_judges(void **fixture)
{
    Realm *realm = *fixture;
    realm_wait(realm, 1);
    const Planet *planet = planet_get(realm->state, ABROAD);
    assert_fixed(planet->stock[GOOD_FOOD], 300 + 100 - 100);
    assert_fixed(planet->stock[GOOD_ENERGY], 150 + 60 - 50);
    assert_fixed(planet->wage, 1.36);
    assert_int_equal(planet->population, 100200000);

    /* The target is a half, with 0.072 for wages, -0.01 for climate and 0.1 for presence. */
    assert_fixed(planet->support, 0.5 + 0.2 * 0.162);
    assert_fixed(planet->unrest, 0.2 * 0.05);
    assert_fixed(house_get(realm->state, OKORO)->treasury, 1000 + 14.2 - 10);
    assert_fixed(house_get(realm->state, AUREL)->treasury, 1000 + 2.25 * 14.2 - 10);
    assert_int_equal(house_get(realm->state, AUREL)->points, 3 + 5);
}

static void convoys_share_out_what_a_realm_can_spare_up_to_their_limit(void **fixture)
{
    Realm *realm = *fixture;
    static const struct {
        int planet, food, shipped_in;
    } worlds[] = {{1, 500, -12}, {2, 0, 48}, {3, 700, -36}, {6, 0, 0}};
    for (int i = 0; i < COUNT_OF(worlds); i++)
        planet_edit(realm->world, (PlanetId){worlds[i].planet})->stock[GOOD_FOOD] =
            FIXED(worlds[i].food);
    /* Each keeps four months of its need, and may receive half a month's. */
    planet_edit(realm->world, MARCH)->population = 96000000;
    convoys_sail(realm->world);
    for (int i = 0; i < COUNT_OF(worlds); i++)
        assert_fixed(planet_get(realm->state, (PlanetId){worlds[i].planet})->shipped_in[GOOD_FOOD],
                     worlds[i].shipped_in);
}

static void people_move_to_a_better_world_of_their_own_realm(void **fixture)
{
    Realm *realm = *fixture;
    planet_edit(realm->world, MARCH)->unrest = PERCENT(60);
    people_migrate(realm->world);
    /* Its desirability is 0.3 under the others', so 0.2 under the mean. */
    assert_int_equal(planet_get(realm->state, MARCH)->arrived, -200000);
    assert_int_equal(planet_get(realm->state, HOME)->arrived, 100000);
    assert_int_equal(planet_get(realm->state, ABROAD)->arrived, 0);
}

static void a_full_world_builds_and_one_without_materials_decays(void **fixture)
{
    Realm *realm = *fixture;
    planet_repopulate(realm->world, HOME, 190000000, 0);
    body_edit(realm->world, ABROAD)->industry = 0;
    planet_edit(realm->world, ABROAD)->stock[GOOD_BASIC] = 0;
    Event decay = realm_await(realm, EVENT_REGION_DECAYED, 9);
    assert_int_equal(decay.month, 4);
    assert_int_equal(decay.grade, INFRASTRUCTURE_SUPER_CITY);
    assert_int_equal(planet_get(realm->state, HOME)->development, 7);
    assert_int_equal(planet_get(realm->state, MARCH)->development, 6);
}

static void a_rising_is_warned_of_and_traced_through_famine_to_the_edict(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue blight on March");
    Event warning = realm_await(realm, EVENT_RISING_NEAR, 12);
    Event rising = realm_await(realm, EVENT_RISING, 12);
    assert_fixed(warning.amount, rising.month - warning.month);
    assert_string_equal(realm_causes(realm, rising.id),
                        "rising riots famine edict_completed edict_issued");
    assert_int_equal(planet_get(realm->state, MARCH)->holder.n, OKORO.n);
    assert_int_equal(character_get(realm->state, planet_get(realm->state, MARCH)->viceroy)->house.n,
                     OKORO.n);

    /* The edict no longer binds, and food comes back. */
    realm_await(realm, EVENT_EDICT_LAPSED, 1);
    realm_await(realm, EVENT_RIOTS_ENDED, 24);
    assert_int_equal(event_count(realm->state, EVENT_FAMINE_ENDED), 1);
}

static void opposition_escalates_in_view_and_is_traced_to_the_insult(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "insult Ada Varga");
    Event ultimatum = realm_await(realm, EVENT_ULTIMATUM, 24);
    assert_int_equal(ultimatum.month, 12);
    assert_int_equal(event_count(realm->state, EVENT_STANCE_WORSE), 3);

    Event revolt = realm_await(realm, EVENT_REVOLT_CRUSHED, 9);
    assert_int_equal(revolt.month, 12 + 4);
    assert_string_equal(realm_causes(realm, revolt.id),
                        "revolt_crushed revolt ultimatum stance_worse action");
    assert_int_equal(planet_get(realm->state, FIEF)->holder.n, AUREL.n);
    assert_int_equal(house_get(realm->state, VARGA)->stance, STANCE_CONTENT);
}

static void a_league_that_grows_too_weak_withdraws_its_ultimatum(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "insult Ada Varga");
    realm_await(realm, EVENT_ULTIMATUM, 24);
    realm_character(realm, "Ada Aurel")->prestige = FIXED(400);
    realm_await(realm, EVENT_LEAGUE_BROKEN, 1);
    realm_wait(realm, 9);
    assert_int_equal(event_count(realm->state, EVENT_REVOLT), 0);
}

static void an_heir_succeeds_leaves_office_and_is_doubted(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Ada Aurel")->born = -160 * 12;
    Event succession = realm_await(realm, EVENT_SUCCESSION, 1);
    assert_string_equal(realm_causes(realm, succession.id), "succession death");
    assert_int_equal(house_get(realm->state, AUREL)->head.n, realm_who(realm, "Ben Aurel").n);
    assert_int_equal(planet_get(realm->state, HOME)->viceroy.n, realm_who(realm, "Cal Aurel").n);
    assert_int_equal(house_deeds(realm->state, VARGA).count, 1);
    realm_wait(realm, 1);
    assert_int_equal(house_members(realm->state, AUREL).count, 3 + 2);
}

static void a_gale_is_announced_blows_and_passes(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(realm_await(realm, EVENT_GALE_WARNING, 60).month, 60 - 12);
    realm_wait(realm, 11);
    Fixed wage = planet_get(realm->state, ABROAD)->wage;
    realm_await(realm, EVENT_GALE, 1);
    assert_int_equal(event_count(realm->state, EVENT_HOST_REPELLED), 2);
    assert_true(planet_get(realm->state, ABROAD)->wage < fixed_mul(wage, PERCENT(85)));
    assert_int_equal(realm_await(realm, EVENT_GALE_ENDED, 9).month, 63);
}

static void an_unchecked_host_sacks_worlds(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = 119;
    Event raid = realm_await(realm, EVENT_RAID, 1);
    assert_int_equal(event_count(realm->state, EVENT_RAID), 4);
    assert_string_equal(realm_causes(realm, raid.id), "raid host_unchecked gale");
    /* A tenth would die, but the viceroy turns a tenth of the harm aside. */
    assert_fixed(raid.amount, 9);
    assert_fixed(planet_get(realm->state, ABROAD)->goodwill, -0.2 * 0.9 * 0.9);
}

static void the_chronicle_forgets_old_routine_but_not_what_caused_the_rest(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue feast on Home");
    realm_order(realm, AUREL, "issue blight on March");
    Event rising = realm_await(realm, EVENT_RISING, 24);
    assert_int_equal(event_count(realm->state, EVENT_EDICT_ISSUED), 2);
    realm_wait(realm, 84);
    assert_int_equal(event_count(realm->state, EVENT_EDICT_ISSUED), 1);
    assert_contains(realm_causes(realm, rising.id), "edict_issued");
    assert_int_equal(state_count(realm->state, TABLE_CENSUS), 24 * 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_quiet_month_feeds_pays_grows_and_judges),
        REALM_TEST(convoys_share_out_what_a_realm_can_spare_up_to_their_limit),
        REALM_TEST(people_move_to_a_better_world_of_their_own_realm),
        REALM_TEST(a_full_world_builds_and_one_without_materials_decays),
        REALM_TEST(a_rising_is_warned_of_and_traced_through_famine_to_the_edict),
        REALM_TEST(opposition_escalates_in_view_and_is_traced_to_the_insult),
        REALM_TEST(a_league_that_grows_too_weak_withdraws_its_ultimatum),
        REALM_TEST(an_heir_succeeds_leaves_office_and_is_doubted),
        REALM_TEST(a_gale_is_announced_blows_and_passes),
        REALM_TEST(an_unchecked_host_sacks_worlds),
        REALM_TEST(the_chronicle_forgets_old_routine_but_not_what_caused_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
