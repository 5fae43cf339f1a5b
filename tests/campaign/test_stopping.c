/* Long work tells of its progress, and can be stopped at any step with nothing lost. */
#include "campaign/forecast.h"
#include "rules/orders/legal.h"
#include "support/games.h"
#include "support/scratch.h"

/* Stops the work once this share of it is done. */
typedef struct Watcher {
    double stop_at, share;
    bool stopped;
} Watcher;

static bool watch(void *context, int done, int total)
{
    Watcher *watcher = context;
    double share = (double)done / total;
    assert_false(watcher->stopped);
    assert_true(share >= watcher->share && share < 1);
    watcher->share = share;
    watcher->stopped = share >= watcher->stop_at;
    return !watcher->stopped;
}

#define STOPPED_AT(share) ((Progress){watch, &(Watcher){share}})

static Campaign *found(const char *mod, Progress progress)
{
    Setup setup = setup_of(1, 40);
    return campaign_found(library_with(mod), &setup, progress);
}

TEST(a_founding_stops_at_any_stage_and_is_the_same_when_watched)
{
    for (int tenths = 0; tenths < 10; tenths += 3)
        assert_null(found(NULL, STOPPED_AT(tenths / 10.0)));
    Campaign *watched = found(NULL, STOPPED_AT(1)), *plain = found(NULL, UNWATCHED);
    assert_int_equal(campaign_hash(watched), campaign_hash(plain));
    campaign_free(watched);
    campaign_free(plain);
}

static void a_save_that_is_stopped_leaves_the_old_file(void **fixture)
{
    Scratch *scratch = *fixture;
    const char *path = scratch_path(scratch, "game.fealty");
    Campaign *campaign = found(NULL, UNWATCHED);
    Error error;
    assert_done(campaign_save(campaign, path, STOPPED_AT(1), &error), error);
    Bytes old = scratch_read(scratch, "game.fealty");
    campaign_end_turn(campaign);
    for (int tenths = 0; tenths < 9; tenths += 4) {
        assert_false(campaign_save(campaign, path, STOPPED_AT(tenths / 10.0), &error));
        assert_contains(error.message, "cancelled");
        assert_file_holds(scratch, "game.fealty", old);
        assert_string_equal(scratch_listing(scratch), "game.fealty");
    }
    campaign_free(campaign);
}

TEST(an_advance_that_is_stopped_keeps_the_months_that_passed)
{
    static const char quiet[] =
        MOD_OPENING("Quiet") "Quiet<base.figures.court.Court>():\n    matters = 0.0\n";
    Campaign *stopped = found(quiet, UNWATCHED), *left = found(quiet, UNWATCHED);
    int gained = 0;
    for (int round = 1; round <= 6 && !gained; round++) {
        assert_true(campaign_advance(stopped, STOPPED_AT(0)));
        assert_true(campaign_advance(left, UNWATCHED));
        assert_int_equal(campaign_info(stopped).month, round);
        gained = campaign_info(left).month - round;
    }
    assert_true(gained > 0);
    while (gained--)
        campaign_end_turn(stopped);
    assert_int_equal(campaign_hash(stopped), campaign_hash(left));
    campaign_free(stopped);
    campaign_free(left);
}

TEST(a_forecast_says_whether_it_was_stopped)
{
    Campaign *campaign = found(NULL, UNWATCHED);
    const Snapshot *snapshot = campaign_snapshot(campaign, 0);
    OrderList legal = {0};
    orders_legal(snapshot, &legal);
    Forecast forecast;
    assert_false(forecast_make(&forecast, snapshot, legal.items[0], 4, STOPPED_AT(0.5)));
    assert_true(forecast_make(&forecast, snapshot, legal.items[0], 4, STOPPED_AT(1)));
    ARRAY_FREE(&legal);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_founding_stops_at_any_stage_and_is_the_same_when_watched),
        SCRATCH_TEST(a_save_that_is_stopped_leaves_the_old_file),
        cmocka_unit_test(an_advance_that_is_stopped_keeps_the_months_that_passed),
        cmocka_unit_test(a_forecast_says_whether_it_was_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
