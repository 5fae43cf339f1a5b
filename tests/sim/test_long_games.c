/* Properties of generated games, whatever their seeds bring. */
#include "rules/orders/check.h"
#include "rules/realm/gale.h"
#include "rules/war/combat.h"
#include "rules/war/force.h"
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

/* Each Gale was foretold or called, blew and ended, and the Diet sat after it. */
static void assert_weathered_every_gale(const State *state)
{
    int gales = content_count(state->content, DEF_GALE);
    assert_in_range(event_count(state, EVENT_GALE_WARNING),
                    gales - event_count(state, EVENT_GALE_CALLED), gales);
    assert_int_equal(event_count(state, EVENT_GALE), gales);
    assert_int_equal(event_count(state, EVENT_GALE_ENDED), gales);
    assert_true(event_count(state, EVENT_DIET) >= gales);
}

/* Through every discovery, alliance and change of hands. */
static void assert_ships_follow_their_rules(const State *state)
{
    EACH(id, state_forces(state)) {
        const Force *force = force_get(state, *id);
        if (force->house.n)
            assert_int_equal(force->might, ship_might(force_ship(state, force), force->plan));
    }
}

static void whole_reigns_stay_sound_through_gales_wars_and_successions(void **fixture)
{
    static const Setup setups[] = {
        {.seed = 1, .systems = 40, .rivals = 2, .seats = 1, .length = STANDARD_LENGTH},
        {.seed = 2, .systems = 60, .rivals = 3, .seats = 1, .length = STANDARD_LENGTH},
        {.seed = 3, .systems = 60, .rivals = 3, .seats = 3, .length = STANDARD_LENGTH},
        {.seed = 4, .systems = 80, .rivals = 4, .seats = 1, .length = STANDARD_LENGTH},
    };
    /* The chronicle forgets none of these. */
    static const EventKind upheavals[] = {
        EVENT_WAR,        EVENT_BATTLE,         EVENT_CONQUEST,  EVENT_REVOLT,
        EVENT_SUCCESSION, EVENT_COLONY_FOUNDED, EVENT_DISCOVERY,
    };
    int happened[EventKind_COUNT] = {0};
    for (const Setup *setup = setups; setup < setups + COUNT_OF(setups); setup++) {
        World *world = world_found(*fixture, setup, UNWATCHED);
        const State *state = &world->state;
        world_play(world, STANDARD_LENGTH);
        assert_int_equal(state_game(state)->month, 240);
        assert_weathered_every_gale(state);
        assert_ships_follow_their_rules(state);
        for (int seat = 1; seat <= setup->seats; seat++)
            assert_int_not_equal(house_get(state, state_seat_house(state, seat))->ending,
                                 ENDING_NONE);
        EACH(event, event_all(state))
            happened[event->kind]++;
        world_free(world);
    }
    for (int i = 0; i < COUNT_OF(upheavals); i++)
        if (!happened[upheavals[i]])
            fail_msg("no game had a %s", CHOICE_KEY_OF(EventKind, upheavals[i]));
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
    Order order = ORDER((HouseId){1}, issue, .edict = {1}, .planet = throne->capital);
    while (!order_price(state, &order).crowns)
        order.issue.edict.n++;
    Fixed present = order_price(state, &order).crowns;
    character_edit(world, throne->head)->location = (PlanetId){0};
    Fixed due = fixed_mul(order_price(state, &order).crowns, state->content->government.in_person);
    assert_true(present < order_price(state, &order).crowns);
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
        cmocka_unit_test(whole_reigns_stay_sound_through_gales_wars_and_successions),
        cmocka_unit_test(threads_never_change_the_game),
        cmocka_unit_test(edicts_cost_fewer_crowns_where_the_ruler_is),
        cmocka_unit_test(the_greatest_works_change_the_type_of_their_world),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
