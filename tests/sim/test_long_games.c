/* Properties of generated games, whatever their seeds bring. */
#include "rules/worlds/edict.h"
#include "sim/found.h"
#include "sim/parallel.h"
#include "sim/worlds/building.h"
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
        World *world = world_found(*fixture, &setup, UNWATCHED);
        assert_sound(world);
        for (int seat = 1; seat <= SEAT_LIMIT; seat++)
            assert_true(house_holdings(&world->state, state_seat_house(&world->state, seat)).count);
        world_free(world);
    }
}

static uint64_t play_with(World *world, int threads)
{
    Council council = {.threads = threads};
    for (int month = 0; month < 9; month++)
        turn_end(world, &council, MOVER_AI);
    council_free(&council);
    return state_hash(&world->state);
}

static void threads_never_change_the_game(void **fixture)
{
    World *world = world_of(*fixture, 1, 2500), *copy = world_copy(world);
    /* Above the counts at which the tick and the AI start threads. */
    assert_true(state_settled(&world->state).count > STEPS_WORTH_THREADS);
    assert_true(state_forces(&world->state).count > STEPS_WORTH_THREADS);
    assert_true(state_count(&world->state, TABLE_HOUSE) > STEPS_WORTH_THREADS);
    assert_int_equal(play_with(world, 1), play_with(copy, 2));
    world_free(world);
    world_free(copy);
}

static void edicts_cost_fewer_crowns_where_the_ruler_is(void **fixture)
{
    World *world = world_of(*fixture, 1, 60);
    const State *state = &world->state;
    const House *throne = house_get(state, (HouseId){1});
    Order order = {{1}, ORDER_ISSUE, throne->capital, .edict = {1}};
    while (!issue_price(state, &order).crowns)
        order.edict.n++;
    Fixed present = issue_price(state, &order).crowns;
    character_edit(world, throne->head)->location = (PlanetId){0};
    Fixed due = fixed_mul(issue_price(state, &order).crowns, state->content->government.in_person);
    assert_true(present < issue_price(state, &order).crowns);
    assert_in_range(present, due - FIXED_ONE, due + FIXED_ONE);
    world_free(world);
}

static void the_greatest_works_change_the_type_of_their_world(void **fixture)
{
    World *world = world_of(*fixture, 1, 60);
    const State *state = &world->state;
    int made = 0;
    EACH_DEF(StructureId, id, state->content, DEF_STRUCTURE) {
        PlanetTypeId type = structure_get(state->content, id)->makes;
        if (!type.n)
            continue;
        PlanetId planet = state_settled(state).items[made++];
        assert_int_not_equal(planet_get(state, planet)->type.n, type.n);
        assert_true(planet_add_structure(world, planet, id));
        assert_int_equal(planet_get(state, planet)->type.n, type.n);
    }
    assert_int_equal(made, 2);
    assert_sound(world);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_standard_realm_is_founded_whole),
        cmocka_unit_test(the_smallest_map_seats_the_most_players),

        cmocka_unit_test(threads_never_change_the_game),
        cmocka_unit_test(edicts_cost_fewer_crowns_where_the_ruler_is),
        cmocka_unit_test(the_greatest_works_change_the_type_of_their_world),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
