/* What a month does by itself, and how its events are traced to their causes. */
#include "sim/worlds/holding.h"
#include "support/realm.h"

static void a_quiet_month_grows_feeds_and_judges(void **fixture)
{
    Realm *realm = *fixture;
    realm_wait(realm, 1);
    const Colony *colony = realm_colony(realm, ABROAD);
    assert_int_equal(planet_get(realm->state, ABROAD)->population, 100200000);
    assert_int_equal(colony->born, 300000);
    assert_int_equal(colony->died, 100000);
    assert_fixed(colony->used[GOOD_FOOD], 100.2);

    /* The target is a half, with -0.01 for climate and 0.1 for presence. */
    assert_fixed(planet_get(realm->state, ABROAD)->support, 0.5 + 0.2 * 0.09);
    assert_fixed(colony->viceroy_support, 0.5 - 0.2 * 0.01);
    assert_fixed(colony->unrest, 0.2 * 0.05);
    assert_int_equal(house_get(realm->state, AUREL)->points, 3 + 5);
}

static void a_rising_is_warned_of_and_traced_through_famine_to_the_edict(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue blight on March");
    Event warning = realm_await(realm, EVENT_RISING_NEAR, 12);
    Event rising = realm_await(realm, EVENT_RISING, 12);
    assert_int_equal(warning.rising_near.months, rising.month - warning.month);
    assert_string_equal(realm_causes(realm, rising.id),
                        "rising riots famine edict_completed edict_issued");
    assert_int_equal(planet_get(realm->state, MARCH)->holder.n, OKORO.n);
    assert_int_equal(character_get(realm->state, planet_get(realm->state, MARCH)->viceroy)->house.n,
                     OKORO.n);

    /* The edict no longer binds, and food comes back. */
    assert_int_equal(event_latest(realm->state, EVENT_EDICT_LAPSED)->month, rising.month);
    realm_await(realm, EVENT_RIOTS_ENDED, 24);
    assert_int_equal(event_count(realm->state, EVENT_FAMINE_ENDED), 1);
}

static void opposition_escalates_in_view_and_is_traced_to_the_insult(void **fixture)
{
    Realm *realm = *fixture;
    realm_fleet(realm, VARGA, 4);
    realm_order(realm, AUREL, "insult Ada Varga");
    Event ultimatum = realm_await(realm, EVENT_ULTIMATUM, 24);
    assert_int_equal(ultimatum.month, 12);
    assert_int_equal(event_count(realm->state, EVENT_STANCE_WORSE), 3);

    Event revolt = realm_await(realm, EVENT_REVOLT, 9);
    assert_int_equal(revolt.month, 12 + 4);
    assert_string_equal(realm_causes(realm, revolt.id), "revolt ultimatum stance_worse action");
    realm_fleet(realm, AUREL, 40);
    realm_await(realm, EVENT_REVOLT_CRUSHED, 12);
    assert_int_equal(planet_get(realm->state, FIEF)->holder.n, AUREL.n);
    assert_int_equal(house_get(realm->state, VARGA)->stance, STANCE_CONTENT);
}

static void a_league_that_grows_too_weak_withdraws_its_ultimatum(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "insult Ada Varga");
    realm_await(realm, EVENT_ULTIMATUM, 24);
    realm_fleet(realm, AUREL, 40);
    realm_await(realm, EVENT_LEAGUE_BROKEN, 1);
    realm_wait(realm, 9);
    assert_int_equal(event_count(realm->state, EVENT_REVOLT), 0);
}

static void an_heir_succeeds_leaves_office_and_is_doubted(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Ada Aurel")->born = -200 * 12;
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
    Fixed tax = realm_colony(realm, ABROAD)->ledger[ENTRY_CORPORATE_TAX];
    realm_await(realm, EVENT_GALE, 1);
    assert_true(realm_colony(realm, ABROAD)->ledger[ENTRY_CORPORATE_TAX] <
                fixed_mul(tax, PERCENT(55)));
    assert_int_equal(realm_await(realm, EVENT_GALE_ENDED, 9).month, 63);
}

static void a_landless_sovereign_meets_the_host_at_a_vassals_world(void **fixture)
{
    Realm *realm = *fixture;
    planet_transfer(realm->world, HOME, VARGA);
    world_reindex(realm->world);
    planet_transfer(realm->world, MARCH, VARGA);
    world_reindex(realm->world);
    world_game(realm->world)->month = 119;
    realm_fleet(realm, VARGA, 400);
    Force *levy = force_edit(realm->world, house_forces(realm->state, VARGA).items[0]);
    levy->system = (SystemId){1};
    house_edit(realm->world, VARGA)->stance = STANCE_DEVOTED;
    assert_int_equal(realm_await(realm, EVENT_HOST_REPELLED, 1).house.n, AUREL.n);
}

static void an_unchecked_host_sacks_worlds(void **fixture)
{
    Realm *realm = *fixture;
    world_game(realm->world)->month = 119;
    Event raid = realm_await(realm, EVENT_RAID, 1);
    assert_int_equal(event_count(realm->state, EVENT_RAID), 4);
    assert_string_equal(realm_causes(realm, raid.id), "raid host_unchecked battle gale");
    /* A tenth would die, but the viceroy turns a tenth of the harm aside. */
    assert_fixed(raid.raid.dead, 100.2 * 0.09);
    assert_fixed(realm_colony(realm, ABROAD)->goodwill, -0.2 * 0.9);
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
        REALM_TEST(a_quiet_month_grows_feeds_and_judges),
        REALM_TEST(a_rising_is_warned_of_and_traced_through_famine_to_the_edict),
        REALM_TEST(opposition_escalates_in_view_and_is_traced_to_the_insult),
        REALM_TEST(a_league_that_grows_too_weak_withdraws_its_ultimatum),
        REALM_TEST(an_heir_succeeds_leaves_office_and_is_doubted),
        REALM_TEST(a_gale_is_announced_blows_and_passes),
        REALM_TEST(a_landless_sovereign_meets_the_host_at_a_vassals_world),
        REALM_TEST(an_unchecked_host_sacks_worlds),
        REALM_TEST(the_chronicle_forgets_old_routine_but_not_what_caused_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
