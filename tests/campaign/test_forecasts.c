/* Looking ahead, and letting months pass. */
#include "campaign/forecast.h"
#include "campaign/internal.h"
#include "rules/orders/legal.h"
#include "rules/realm/attention.h"
#include "sim/imagine.h"
#include "sim/orders/order.h"
#include "sim/tick.h"
#include "support/realm.h"

static void a_forecast_is_what_then_happens_where_no_dice_are_cast(void **fixture)
{
    Realm *realm = *fixture;
    realm_wait(realm, 1);
    Order order = realm_parse(realm, AUREL, "issue feast on March");
    Forecast forecast;
    forecast_make(&forecast, realm_snapshot(realm, AUREL), order, 6, UNWATCHED);
    assert_int_equal(forecast.planet.n, MARCH.n);
    assert_true(forecast.with[FORECAST_WORLD_SUPPORT][6] >
                forecast.without[FORECAST_WORLD_SUPPORT][6]);

    World *idle = world_copy(realm->world);
    order_apply(realm->world, order);
    for (int month = 1; month <= 6; month++) {
        world_tick(idle, 1);
        realm_wait(realm, 1);
        assert_int_equal(forecast.with[FORECAST_WORLD_SUPPORT][month],
                         planet_get(realm->state, MARCH)->support);
        assert_int_equal(forecast.without[FORECAST_WORLD_SUPPORT][month],
                         planet_get(&idle->state, MARCH)->support);
        assert_int_equal(forecast.with[FORECAST_CROWNS][month],
                         house_get(realm->state, AUREL)->treasury);
    }
    world_free(idle);
}

static void a_favour_is_forecast_with_the_vassals_loyalty(void **fixture)
{
    Realm *realm = *fixture;
    Forecast forecast;
    forecast_make(&forecast, realm_snapshot(realm, AUREL),
                  realm_parse(realm, AUREL, "flatter Ada Varga"), 3, UNWATCHED);
    assert_true(forecast_has(&forecast, FORECAST_LOYALTY) &&
                !forecast_has(&forecast, FORECAST_WORLD_UNREST));
    assert_true(forecast.with[FORECAST_LOYALTY][3] > forecast.without[FORECAST_LOYALTY][3]);
}

static void what_is_not_known_stands_still(void **fixture)
{
    Realm *realm = *fixture;
    World *world = world_imagine(realm_snapshot(realm, AUREL));
    assert_int_not_equal(world_game(world)->seed, state_game(realm->state)->seed);
    for (int month = 0; month < 12; month++)
        world_tick(world, 1);
    assert_int_equal(planet_get(&world->state, ABROAD)->population, 100000000);
    assert_true(planet_get(&world->state, FIEF)->population > 100000000);
    world_free(world);
}

static void every_house_can_imagine_a_sound_world_and_forecast_any_order(void **fixture)
{
    World *world = world_of(*fixture, 3, 30);
    Lookout lookout = {0};
    for (int round = 0; round < 3; round++) {
        world_play(world, 29);
        EACH_ID(HouseId, viewer, state_ids(&world->state, TABLE_HOUSE)) {
            const Snapshot *snapshot = lookout_take(&lookout, world, viewer);
            World *imagined = world_imagine(snapshot);
            assert_sound(imagined);
            EACH(planet, state_settled(&world->state))
                assert_int_equal(colony_at(&imagined->state, *planet)->province.n,
                                 colony_at(&world->state, *planet)->province.n);
            world_free(imagined);

            OrderList orders = {0};
            orders_legal(snapshot, &orders);
            uint64_t tried = 0;
            EACH(order, orders) {
                Forecast forecast;
                if (tried >> order->kind & 1 || (order->kind + viewer.n + round) % 4)
                    continue;
                tried |= UINT64_C(1) << order->kind;
                forecast_make(&forecast, snapshot, *order, 6, UNWATCHED);
                assert_int_equal(forecast.with[FORECAST_CROWNS][0],
                                 house_get(&world->state, viewer)->treasury);
                assert_true(forecast.with[FORECAST_POWER][6] > 0);
            }
            ARRAY_FREE(&orders);
        }
    }
    lookout_free(&lookout);
    world_free(world);
}

static Campaign *found(int seats, const char *mod)
{
    Setup setup = setup_of(1, 20);
    setup.seats = seats;
    return campaign_found(library_with(mod), &setup, UNWATCHED);
}

TEST(advancing_stops_in_the_first_month_that_needs_the_ruler)
{
    Campaign *advancing = found(1, NULL), *plodding = found(1, NULL);
    int skipped = 0;
    for (int round = 0; round < 8; round++) {
        int start = campaign_info(advancing).month;
        assert_true(campaign_advance(advancing, UNWATCHED));
        do
            campaign_end_turn(plodding);
        while (!house_need(&campaign_snapshot(plodding, 0)->state, (HouseId){1}).is_needed &&
               campaign_info(plodding).month < start + LONGEST_ADVANCE);
        assert_int_equal(campaign_hash(advancing), campaign_hash(plodding));
        skipped += campaign_info(advancing).month - start - 1;
    }
    assert_true(skipped > 0);
    campaign_free(advancing);
    campaign_free(plodding);
}

TEST(advancing_needs_every_seats_consent)
{
    Campaign *campaign = found(
        2,
        MOD_OPENING(
            "Quiet, Aloof") "Quiet<base.figures.court.Court>():\n    matters = 0.0\n"
                            "Aloof<base.figures.diplomacy.Diplomacy>():\n    offer_points = 8\n");
    campaign_advance(campaign, UNWATCHED);
    campaign_end_turn(campaign);
    campaign_end_turn(campaign);
    campaign_advance(campaign, UNWATCHED);
    assert_int_equal(campaign_info(campaign).month, 2);
    for (int round = 0; round < 3; round++) {
        campaign_advance(campaign, UNWATCHED);
        campaign_advance(campaign, UNWATCHED);
    }
    assert_true(campaign_info(campaign).month > 2 + 3);
    assert_int_equal(world_game(campaign->save.world)->turn, 0);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_forecast_is_what_then_happens_where_no_dice_are_cast),
        REALM_TEST(a_favour_is_forecast_with_the_vassals_loyalty),
        REALM_TEST(what_is_not_known_stands_still),
        cmocka_unit_test(every_house_can_imagine_a_sound_world_and_forecast_any_order),
        cmocka_unit_test(advancing_stops_in_the_first_month_that_needs_the_ruler),
        cmocka_unit_test(advancing_needs_every_seats_consent),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
