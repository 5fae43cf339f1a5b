#include "rules/orders/legal.h"
#include "save/save.h"
#include "support/games.h"
#include "support/scratch.h"

#include <omp.h>

static Campaign *found(int seed, int seats)
{
    Setup setup = setup_of(seed, 30);
    setup.seats = seats;
    return campaign_found(library_with(NULL), &setup, UNWATCHED);
}

static Campaign *reload(Scratch *scratch, Campaign *campaign)
{
    const char *path = scratch_path(scratch, "game");
    Error error;
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
    campaign_free(campaign);
    Campaign *loaded = campaign_load(path, BASE_FOLDER, &error);
    assert_done(loaded, error);
    return loaded;
}

static Campaign *play(Campaign *campaign, int turns)
{
    for (int turn = 0; turn < turns; turn++)
        assert_true(campaign_delegate_turn(campaign));
    return campaign;
}

static uint64_t finish(Campaign *campaign)
{
    uint64_t hash = campaign_hash(campaign);
    campaign_free(campaign);
    return hash;
}

static void give_an_order(Campaign *campaign, int choice)
{
    OrderList orders = {0};
    orders_legal(campaign_snapshot(campaign, 0), &orders);
    assert_true(orders.count);
    if (orders.count)
        assert_false(campaign_order(campaign, orders.items[choice * 37 % orders.count]).kind);
    ARRAY_FREE(&orders);
}

static void assert_replays(const Campaign *campaign, int expected_months)
{
    int months = -1;
    Error error;
    assert_done(campaign_verify(campaign, UNWATCHED, &months, &error), error);
    assert_int_equal(months, expected_months);
}

static void reloading_changes_nothing(void **fixture)
{
    Scratch *scratch = *fixture;
    uint64_t straight = finish(play(found(1, 1), 24));
    assert_int_not_equal(finish(play(found(2, 1), 24)), straight);
    assert_int_equal(finish(play(reload(scratch, play(found(1, 1), 12)), 12)), straight);

    Campaign *restless = found(1, 1);
    for (int month = 0; month < 24; month++)
        restless = play(reload(scratch, restless), 1);
    assert_replays(restless, 24);
    assert_int_equal(finish(restless), straight);
}

static int battles_fought(Campaign *campaign)
{
    return event_count(&campaign_snapshot_all(campaign, 0)->state, EVENT_BATTLE);
}

static void reloading_changes_no_battle(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *straight = found(1, 1), *restless = found(1, 1);
    for (int fought = 0; fought < 3;) {
        assert_true(campaign_info(straight).month < 240);
        bool battle = battles_fought(play(straight, 1)) > fought;
        fought = battles_fought(straight);
        restless = play(battle ? reload(scratch, restless) : restless, 1);
        assert_int_equal(campaign_hash(restless), campaign_hash(straight));
    }
    campaign_free(straight);
    campaign_free(restless);
}

TEST(each_seat_moves_once_a_month_and_the_first_rotates)
{
    static const int seats[] = {1, 2, 3, 2, 3, 1, 3, 1, 2, 1};
    Campaign *campaign = found(1, 3);
    for (int turn = 0; turn < COUNT_OF(seats); turn++) {
        const Snapshot *snapshot = campaign_snapshot(campaign, 0);
        assert_int_equal(house_get(&snapshot->state, snapshot->viewer)->seat, seats[turn]);
        assert_int_equal(campaign_info(campaign).month, turn / 3);
        give_an_order(campaign, turn);
        campaign_end_turn(campaign);
    }
    assert_replays(campaign, 3);
    campaign_free(campaign);
}

TEST(a_seat_sees_nothing_of_anothers_orders_and_cannot_undo_them)
{
    Campaign *campaign = found(1, 2), *idle = found(1, 2);
    give_an_order(campaign, 0);
    campaign_end_turn(campaign);
    campaign_end_turn(idle);
    assert_int_equal(state_hash(&campaign_snapshot(campaign, 0)->state),
                     state_hash(&campaign_snapshot(idle, 0)->state));
    assert_int_equal(intent_all(&campaign_snapshot_all(campaign, 0)->state).count, 1);
    assert_false(campaign_undo(campaign, LATEST_ORDER, &(Error){0}));
    campaign_free(campaign);
    campaign_free(idle);
}

static void a_save_in_mid_round_resumes_there_with_its_orders(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = found(1, 3);
    give_an_order(campaign, 1);
    campaign_end_turn(campaign);
    uint64_t before = campaign_hash(campaign);
    give_an_order(campaign, 2);

    campaign = reload(scratch, campaign);
    assert_int_equal(campaign_info(campaign).seat, 2);
    assert_int_equal(intent_all(&campaign_snapshot_all(campaign, 0)->state).count, 2);
    assert_true(campaign_undo(campaign, LATEST_ORDER, &(Error){0}));
    assert_int_equal(campaign_hash(campaign), before);
    assert_int_equal(campaign_info(play(campaign, 2)).month, 1);
    assert_replays(campaign, 1);
    campaign_free(campaign);
}

TEST(a_refused_order_leaves_no_trace)
{
    Campaign *campaign = found(1, 1);
    uint64_t before = campaign_hash(campaign);
    Order act_on_oneself = ORDER((HouseId){0}, act, .character = {1}, .action = {1});
    assert_int_equal(campaign_order(campaign, act_on_oneself).kind, REFUSAL_IS_HEAD);
    assert_int_equal(campaign_hash(campaign), before);
    assert_replays(campaign, 0);
    campaign_free(campaign);
}

/* Rewrites a save as the game would, with a right checksum, and loads it. */
static Campaign *tamper(Scratch *scratch, Campaign *campaign, void (*change)(Save *save))
{
    const char *path = scratch_path(scratch, "game");
    Save save = {0};
    Error error;
    campaign_free(reload(scratch, campaign));
    assert_done(save_read(&save, path, BASE_FOLDER, &error), error);
    change(&save);
    assert_done(save_write(&save, path, FILE_ANY, UNWATCHED, NULL, &error) == WRITE_DONE, error);
    save_free(&save);
    Campaign *loaded = campaign_load(path, BASE_FOLDER, &error);
    assert_done(loaded, error);
    return loaded;
}

static void grant_a_crown(Save *save)
{
    house_edit(save->world, (HouseId){1})->treasury += FIXED_ONE;
}

static void garble_the_journal(Save *save)
{
    save->journal.entries.items[1].text = "polish the moon";
}

static void cut_the_keyframe(Save *save)
{
    save->journal.keyframes.items[0].pieces.items[0]->size /= 2;
}

static void verifying_catches_a_game_that_its_journal_does_not_give(void **fixture)
{
    Scratch *scratch = *fixture;
    static const struct {
        void (*change)(Save *save);
        const char *cause;
    } cheats[] = {{grant_a_crown, "a different game"},
                  {garble_the_journal, "\"polish the moon\" of month 1"},
                  {cut_the_keyframe, "keyframe of month 0 cannot be read"}};
    for (int i = 0; i < COUNT_OF(cheats); i++) {
        Campaign *campaign = tamper(scratch, play(found(1, 1), 3), cheats[i].change);
        int months;
        Error error;
        assert_refused(campaign_verify(campaign, UNWATCHED, &months, &error), error,
                       cheats[i].cause);
        campaign_free(campaign);
    }
}

static void date_from_other_rules(Save *save)
{
    save->journal.keyframes.items[0].rules++;
}

static void under_other_rules_the_game_opens_whole_and_an_order_is_undone(void **fixture)
{
    Scratch *scratch = *fixture;
    Campaign *campaign = play(found(1, 1), 3);
    give_an_order(campaign, 0);
    uint64_t hash = campaign_hash(campaign);
    campaign = tamper(scratch, campaign, date_from_other_rules);
    assert_int_equal(campaign_hash(campaign), hash);
    assert_true(campaign_undo(campaign, LATEST_ORDER, &(Error){0}));
    assert_replays(play(campaign, 2), 5);
    campaign_free(campaign);
}

/* OMP_NUM_THREADS gives this setting its first value. */
TEST(a_month_takes_the_threads_that_openmp_offers_unless_it_is_told)
{
    int offered = omp_get_max_threads();
    omp_set_num_threads(7);
    assert_int_equal(turn_threads(&(Council){0}), 7);
    assert_int_equal(turn_threads(&(Council){.threads = 3}), 3);
    omp_set_num_threads(offered);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_month_takes_the_threads_that_openmp_offers_unless_it_is_told),
        SCRATCH_TEST(reloading_changes_nothing),
        SCRATCH_TEST(reloading_changes_no_battle),
        cmocka_unit_test(each_seat_moves_once_a_month_and_the_first_rotates),
        cmocka_unit_test(a_seat_sees_nothing_of_anothers_orders_and_cannot_undo_them),
        SCRATCH_TEST(a_save_in_mid_round_resumes_there_with_its_orders),
        cmocka_unit_test(a_refused_order_leaves_no_trace),
        SCRATCH_TEST(verifying_catches_a_game_that_its_journal_does_not_give),
        SCRATCH_TEST(under_other_rules_the_game_opens_whole_and_an_order_is_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
