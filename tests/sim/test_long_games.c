/* Properties of generated games, whatever their seeds bring. */
#include "sim/found.h"
#include "support/games.h"

static void a_standard_realm_is_founded_whole(void **fixture)
{
    for (int seed = 1; seed <= 3; seed++) {
        World *world = world_of(*fixture, seed, 150);
        const State *state = &world->state;
        assert_sound(world);
        assert_int_equal(state_sovereigns(state).count, 1 + 3);
        assert_in_range(state_settled(state).count, 25, 60);
        assert_true(state_count(state, TABLE_CHARACTER) > 100);
        EACH(planet, state_settled(state))
            assert_true(planet_get(state, *planet)->viceroy.n);
        world_free(world);
    }
}

static void the_smallest_map_seats_the_most_players(void **fixture)
{
    for (int seed = 1; seed <= 20; seed++) {
        Setup setup = {seed, FEWEST_SYSTEMS, seed % 3, SEAT_LIMIT, SHORTEST_LENGTH};
        World *world = world_found(*fixture, &setup);
        assert_sound(world);
        for (int seat = 1; seat <= SEAT_LIMIT; seat++)
            assert_true(house_holdings(&world->state, state_seat_house(&world->state, seat)).count);
        world_free(world);
    }
}

/* Raids, and the outcomes of edicts and projects, are the only other sources and sinks. */
static bool was_disturbed(const State *state, PlanetId planet)
{
    EACH(event, event_all(state))
        if (event->month == state_game(state)->month && SAME(event->planet, planet) &&
            (event->kind == EVENT_RAID || event->kind == EVENT_EDICT_COMPLETED ||
             event->kind == EVENT_PROJECT_COMPLETED))
            return true;
    return false;
}

static int assert_conserved(const State *before, const State *after)
{
    Fixed shipped[Good_COUNT] = {0};
    int64_t moved = 0;
    int convoys = 0;
    EACH(id, state_settled(after)) {
        const Planet *then = planet_get(before, *id), *now = planet_get(after, *id);
        bool disturbed = was_disturbed(after, *id);
        moved += now->arrived;
        EACH_CHOICE(Good, good) {
            shipped[good] += now->shipped_in[good];
            convoys += now->shipped_in[good] > 0;
            if (!disturbed)
                assert_int_equal(now->stock[good], then->stock[good] + now->made[good] +
                                                       now->shipped_in[good] - now->used[good] -
                                                       now->spoiled[good]);
        }
    }
    EACH_CHOICE(Good, good)
        assert_int_equal(shipped[good], 0);
    assert_int_equal(moved, 0);
    return convoys;
}

static void goods_and_migrants_are_conserved_and_invariants_hold_every_month(void **fixture)
{
    for (int seed = 1; seed <= 2; seed++) {
        World *world = world_of(*fixture, seed, 60);
        int convoys = 0;
        for (int month = 0; month < 240; month++) {
            World *before = world_copy(world);
            world_play(world, 1);
            convoys += assert_conserved(&before->state, &world->state);
            world_free(before);
        }
        assert_true(convoys > 0);
        assert_int_equal(event_count(&world->state, EVENT_GALE),
                         content_count(world->state.content, DEF_GALE));
        assert_true(event_count(&world->state, EVENT_SUCCESSION) > 0);
        world_free(world);
    }
}

static void two_centuries_stay_sound(void **fixture)
{
    Setup setup = {1, FEWEST_SYSTEMS, .rivals = 2, .seats = 1, .length = 0};
    World *world = world_found(*fixture, &setup);
    Council council = {.threads = 1};
    for (int month = 1; month <= 2400; month++) {
        turn_delegate(world, &council);
        turn_end(world, &council);
        if (month % 12 == 0)
            assert_sound(world);
    }
    assert_int_equal(event_count(&world->state, EVENT_GALE),
                     10 * content_count(world->state.content, DEF_GALE));
    council_free(&council);
    world_free(world);
}

static uint64_t play_with(World *world, int threads)
{
    Council council = {.threads = threads};
    for (int month = 0; month < 9; month++)
        turn_end(world, &council);
    council_free(&council);
    return state_hash(&world->state);
}

static void threads_never_change_the_game(void **fixture)
{
    World *world = world_of(*fixture, 1, 1000), *copy = world_copy(world);
    /* Well above the counts at which the tick and the AI start threads. */
    assert_true(state_settled(&world->state).count > 200);
    assert_true(state_count(&world->state, TABLE_HOUSE) > 80);
    assert_int_equal(play_with(world, 1), play_with(copy, 2));
    world_free(world);
    world_free(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_standard_realm_is_founded_whole),
        cmocka_unit_test(the_smallest_map_seats_the_most_players),
        cmocka_unit_test(goods_and_migrants_are_conserved_and_invariants_hold_every_month),
        cmocka_unit_test(two_centuries_stay_sound),
        cmocka_unit_test(threads_never_change_the_game),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
