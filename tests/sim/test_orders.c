/* Each kind of order, through to its effect. */
#include "rules/court/character.h"
#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "rules/stat.h"
#include "rules/worlds/edict.h"
#include "sim/orders/order.h"
#include "support/realm.h"

static Fixed treasury_of(const Realm *realm, HouseId house)
{
    return house_get(realm->state, house)->treasury;
}

static void an_order_only_pays_and_undoing_it_restores_the_game(void **fixture)
{
    Realm *realm = *fixture;
    static const char *const orders[] = {
        "cancel feast on Fief",    "issue feast on Home",
        "flatter Ada Varga",       "commission green on Home led by Cal Aurel",
        "appoint Cal Varga to #2", "travel to Fief",
    };
    realm_order(realm, AUREL, "issue feast on Fief");
    realm_wait(realm, 1);
    Fixed crowns = treasury_of(realm, AUREL);
    uint64_t hashes[COUNT_OF(orders)];
    for (int i = 0; i < COUNT_OF(orders); i++) {
        hashes[i] = state_hash(realm->state);
        realm_order(realm, AUREL, orders[i]);
    }
    assert_int_equal(house_get(realm->state, AUREL)->points, 3 + 5 - 6);
    assert_fixed(crowns - treasury_of(realm, AUREL), 100 + 100 + 200);
    assert_int_equal(order_undo(realm->world, VARGA, 0), UNDO_NO_ORDER);

    for (int i = COUNT_OF(orders) - 1; i >= 0; i--) {
        assert_int_equal(order_undo(realm->world, AUREL, i), UNDO_DONE);
        assert_int_equal(state_hash(realm->state), hashes[i]);
    }
    assert_int_equal(order_undo(realm->world, AUREL, 0), UNDO_NO_ORDER);
}

static Fixed edicts_share_of_support(const Realm *realm, PlanetId planet)
{
    Breakdown why = {0};
    Fixed share = 0;
    planet_stat(realm->state, AUREL, planet, STAT_SUPPORT_TARGET, &why);
    EACH(term, why)
        share += term->kind == TERM_EDICT ? term->amount : 0;
    ARRAY_FREE(&why);
    return share;
}

static void an_edict_is_prepared_takes_effect_and_lapses(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue feast on March");
    realm_wait(realm, 1);
    assert_int_equal(realm_colony(realm, MARCH)->adm_held, 3);
    assert_fixed(edicts_share_of_support(realm, MARCH), 0);

    realm_await(realm, EVENT_EDICT_COMPLETED, 1);
    assert_fixed(edicts_share_of_support(realm, MARCH), 0.2);
    assert_fixed(edicts_share_of_support(realm, HOME), 0);
    assert_fixed(realm_colony(realm, MARCH)->goodwill, 0.1 * 0.9);
    assert_int_equal(realm_colony(realm, MARCH)->tended, 2);

    Event lapse = realm_await(realm, EVENT_EDICT_LAPSED, 9);
    assert_int_equal(lapse.month, 2 + 3);
    assert_string_equal(realm_causes(realm, lapse.id), "edict_lapsed edict_completed edict_issued");
    assert_int_equal(realm_colony(realm, MARCH)->adm_held, 0);
}

static void cancelling_frees_the_adm_for_the_same_month(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "issue feast on March");
    realm_wait(realm, 1);
    realm_order(realm, AUREL, "cancel feast on March");
    realm_order(realm, AUREL, "issue plough on March");
    realm_await(realm, EVENT_EDICT_CANCELLED, 1);
    realm_await(realm, EVENT_EDICT_COMPLETED, 1);
    assert_int_equal(realm_colony(realm, MARCH)->designation[DESIGNATION_PRIMARY].n,
                     realm_definition(realm, DEF_DESIGNATION, "test_granary"));
    assert_fixed(realm_colony(realm, MARCH)->goodwill, 0);
}

static void a_survey_shows_a_whole_system_to_its_issuer_alone(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, VARGA, "issue scout on Wild");
    realm_wait(realm, 1);
    const Snapshot *snapshot = realm_snapshot(realm, VARGA);
    assert_int_equal(snapshot_scan(snapshot, DEEP), SCAN_ATMOSPHERE);
    assert_int_equal(planet_get(&snapshot->state, DEEP)->bio, 50);
    assert_int_equal(snapshot_scan(realm_snapshot(realm, AUREL), DEEP), SCAN_SEEN);
}

static void a_vassal_may_refuse_and_a_viceroy_defy_and_the_crowns_come_back(void **fixture)
{
    Realm *realm = *fixture;
    house_edit(realm->world, VARGA)->stance = STANCE_OBSTRUCTING;
    planet_edit(realm->world, MARCH)->viceroy = realm_who(realm, "Cal Ilesh");
    planet_edit(realm->world, MARCH)->support = 0;
    world_reindex(realm->world);
    realm_order(realm, AUREL, "issue feast on Fief");
    realm_order(realm, AUREL, "issue feast on March");
    realm_order(realm, AUREL, "commission green on Home led by Cal Varga");
    orders_resolve(realm->world);

    assert_int_equal(event_count(realm->state, EVENT_EDICT_REFUSED), 1);
    assert_int_equal(event_count(realm->state, EVENT_EDICT_DEFIED), 1);
    assert_int_equal(event_count(realm->state, EVENT_PROJECT_DECLINED), 1);
    assert_int_equal(state_count(realm->state, TABLE_EDICT), 0);
    assert_int_equal(state_count(realm->state, TABLE_PROJECT), 0);
    assert_fixed(treasury_of(realm, AUREL), 1000);
}

static void a_liege_goes_first_and_the_vassals_clashing_order_is_refunded(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, VARGA, "issue feast on Fief");
    realm_order(realm, VARGA, "appoint Cal Varga to Fief");
    realm_order(realm, AUREL, "issue feast on Fief");
    realm_order(realm, AUREL, "appoint Cal Varga to March");
    orders_resolve(realm->world);

    assert_sound(realm->world);
    assert_int_equal(event_count(realm->state, EVENT_ORDER_FAILED), 2);
    assert_int_equal(character_post(realm->state, realm_who(realm, "Cal Varga")).n, MARCH.n);
    assert_fixed(treasury_of(realm, AUREL), 900);
    assert_fixed(treasury_of(realm, VARGA), 1000);
}

static void one_realm_does_not_begin_a_project_twice_in_a_month(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "commission settle on Wild led by Cal Aurel");
    realm_order(realm, VARGA, "commission settle on Wild led by Cal Varga");
    realm_order(realm, OKORO, "commission settle on Wild led by Cal Okoro");
    orders_resolve(realm->world);
    assert_int_equal(house_projects(realm->state, AUREL).count, 1);
    assert_int_equal(house_projects(realm->state, OKORO).count, 1);
    assert_int_equal(house_projects(realm->state, VARGA).count, 0);
    assert_fixed(treasury_of(realm, VARGA), 1000);
}

static void a_colony_becomes_a_holding_under_its_administrator(void **fixture)
{
    Realm *realm = *fixture;
    realm_character(realm, "Cal Varga")->wealth = FIXED(60);
    realm_order(realm, AUREL, "commission settle on Wild led by Cal Varga with Dee Varga");
    realm_order(realm, OKORO, "commission settle on Wild led by Cal Okoro");
    assert_fixed(treasury_of(realm, AUREL), 1000 - 400 + 30);

    /* 20 of work, at 5 + 3 a month against the rival's 5. */
    Event founding = realm_await(realm, EVENT_COLONY_FOUNDED, 9);
    assert_int_equal(founding.month, 3);
    assert_string_equal(realm_causes(realm, founding.id),
                        "colony_founded project_completed project_begun");
    assert_int_equal(event_count(realm->state, EVENT_PROJECT_ABANDONED), 1);

    const Planet *colony = planet_get(realm->state, WILD);
    assert_int_equal(colony->holder.n, AUREL.n);
    assert_int_equal(colony->viceroy.n, realm_who(realm, "Cal Varga").n);
    assert_int_equal(colony->population, 3000000);
    assert_fixed(realm_character(realm, "Cal Varga")->wealth, 30);
    assert_fixed(realm_character(realm, "Cal Varga")->prestige, 8);
    assert_fixed(realm_character(realm, "Dee Varga")->prestige, 4);
    assert_int_equal(realm_character(realm, "Dee Varga")->project.n, 0);
}

static void a_world_with_no_room_at_all_can_still_be_settled(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "commission settle on Deep led by Cal Aurel");
    realm_await(realm, EVENT_COLONY_FOUNDED, 9);
    realm_wait(realm, 3);

    /* Domes hold a quarter of the four million that an outpost would. */
    assert_int_equal(realm_colony(realm, DEEP)->safe_population, 1000000);
    assert_true(planet_stat(realm->state, AUREL, DEEP, STAT_CROWDING, NULL) > PERCENT(60));
}

static void a_project_changes_its_world_and_outlives_its_administrator(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "commission green on Fief led by Cal Aurel with Dee Aurel");
    realm_character(realm, "Cal Aurel")->born = -200 * 12;
    Event done = realm_await(realm, EVENT_PROJECT_COMPLETED, 9);

    /* 15 of work: 8 in the month in which Cal dies, then 5 a month. */
    assert_int_equal(done.month, 3);
    assert_int_equal(done.character.n, realm_who(realm, "Dee Aurel").n);
    assert_int_equal(planet_get(realm->state, FIEF)->bio, 60);
    assert_int_equal(planet_districts(realm->state, FIEF).count, 2);
}

static Fixed remembered(const Realm *realm, HouseId house)
{
    Fixed weight = 0;
    EACH(deed, house_deeds(realm->state, house))
        weight +=
            character_is_head(realm->state, deed->character) ? deed->weight : deed->weight / 2;
    return weight;
}

static void an_appointment_pleases_one_house_and_a_dismissal_angers_it(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "appoint Cal Varga to March");
    realm_wait(realm, 1);
    assert_int_equal(house_offices(realm->state, VARGA), 1);
    assert_fixed(remembered(realm, VARGA), 0.06 / 2);
    realm_order(realm, AUREL, "appoint Cal Ilesh to March");
    realm_wait(realm, 1);
    assert_int_equal(house_offices(realm->state, VARGA), 0);
    assert_fixed(remembered(realm, VARGA), (0.06 - 0.12) / 2);
}

static void an_action_counts_in_full_for_a_head_and_half_for_kin(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "flatter Ada Varga");
    realm_order(realm, AUREL, "flatter Cal Ilesh");
    realm_wait(realm, 1);
    assert_fixed(remembered(realm, VARGA), 0.1);
    assert_fixed(remembered(realm, ILESH), 0.05);

    assert_fixed(house_get(realm->state, ILESH)->power, 5 + 4 * 0.25);
}

static void travel_takes_as_long_as_was_said(void **fixture)
{
    Realm *realm = *fixture;
    CharacterId ruler = realm_who(realm, "Ada Aurel");
    assert_int_equal(travel_months(realm->state, AUREL, FIEF), 3);
    realm_order(realm, AUREL, "travel to Fief");
    realm_wait(realm, 2);
    assert_false(character_is_at(realm->state, ruler, HOME));
    assert_false(character_is_at(realm->state, ruler, FIEF));
    realm_await(realm, EVENT_ARRIVED, 1);
    assert_true(character_is_at(realm->state, ruler, FIEF));
    assert_int_equal(realm_colony(realm, FIEF)->tended, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(an_order_only_pays_and_undoing_it_restores_the_game),
        REALM_TEST(an_edict_is_prepared_takes_effect_and_lapses),
        REALM_TEST(cancelling_frees_the_adm_for_the_same_month),
        REALM_TEST(a_survey_shows_a_whole_system_to_its_issuer_alone),
        REALM_TEST(a_vassal_may_refuse_and_a_viceroy_defy_and_the_crowns_come_back),
        REALM_TEST(a_liege_goes_first_and_the_vassals_clashing_order_is_refunded),
        REALM_TEST(one_realm_does_not_begin_a_project_twice_in_a_month),
        REALM_TEST(a_colony_becomes_a_holding_under_its_administrator),
        REALM_TEST(a_world_with_no_room_at_all_can_still_be_settled),
        REALM_TEST(a_project_changes_its_world_and_outlives_its_administrator),
        REALM_TEST(an_appointment_pleases_one_house_and_a_dismissal_angers_it),
        REALM_TEST(an_action_counts_in_full_for_a_head_and_half_for_kin),
        REALM_TEST(travel_takes_as_long_as_was_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
