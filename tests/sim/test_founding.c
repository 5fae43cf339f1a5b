/* The realms with which a game begins. */
#include "rules/diet/crown.h"
#include "rules/realm/claim.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "support/games.h"

static const HouseId throne = {1};

static HouseId pretender_of(const State *state)
{
    EACH(id, state_sovereigns(state))
        if (throne_claim(state, *id, throne))
            return *id;
    fail_msg("there is no pretender");
    return throne;
}

static void wholly_loyal_and_content_the_first_realm_has_about_half_the_votes(void **fixture)
{
    for (int seed = 1; seed <= 8; seed++) {
        World *world = world_of(*fixture, seed, 150);
        const State *state = &world->state;
        EACH(id, house_jurisdiction(state, throne))
            house_edit(world, *id)->loyalty_mean = FIXED_ONE;
        EACH(id, house_domain(state, throne))
            planet_edit(world, *id)->support_mean = FIXED_ONE;
        assert_in_range(house_votes(state, throne, NULL), PERCENT(38), PERCENT(55));
        world_free(world);
    }
}

static void each_rival_has_vassals_and_one_is_a_pretender_nearly_as_strong(void **fixture)
{
    for (int seed = 1; seed <= 8; seed++) {
        World *world = world_of(*fixture, seed, 150);
        const State *state = &world->state;
        HouseId pretender = pretender_of(state);
        EACH(id, state_sovereigns(state))
            assert_true(house_vassals(state, *id).count >= 2);
        assert_in_range(
            fixed_div(house_realm_power(state, pretender), house_realm_power(state, throne)),
            PERCENT(75), PERCENT(105));
        assert_true(pact_find(state, pretender, throne, PACT_TRUCE)->until > PEACEFUL_MONTHS);
        world_free(world);
    }
}

static void a_throne_of_equal_power_is_safe_from_a_claim_until_the_diet_is_near(void **fixture)
{
    World *world = world_of(*fixture, 1, 150);
    const State *state = &world->state;
    HouseId pretender = pretender_of(state);
    table_remove(&world->state.tables[TABLE_PACT], sizeof(Pact), (Slice){0, pact_all(state).count});
    world_game(world)->month = gale_calendar_end(state) - STANDARD_LENGTH / 4 - 1;
    assert_int_equal(foreign_claim_check(state, pretender, throne), REFUSAL_THRONE_SECURE);
    world_game(world)->month++;
    assert_int_equal(foreign_claim_check(state, pretender, throne), REFUSAL_NONE);
    world_free(world);
}

static void nobody_has_more_than_fifteen_vassals_however_large_the_map(void **fixture)
{
    World *world = world_of(*fixture, 1, 1500);
    for (int round = 0; round < 2; round++) {
        EACH(id, state_houses(&world->state))
            assert_in_range(house_vassals(&world->state, *id).count, 0, 15);
        assert_true(house_jurisdiction(&world->state, throne).count > 60);
        world_play(world, round ? 0 : 6);
    }
    world_free(world);
}

static void each_stance_at_the_start_is_the_one_that_its_loyalty_calls_for(void **fixture)
{
    World *world = world_of(*fixture, 14, 150);
    EACH(id, state_houses(&world->state))
        if (house_get(&world->state, *id)->liege.n)
            assert_int_equal(house_next_stance(&world->state, *id),
                             house_get(&world->state, *id)->stance);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wholly_loyal_and_content_the_first_realm_has_about_half_the_votes),
        cmocka_unit_test(each_rival_has_vassals_and_one_is_a_pretender_nearly_as_strong),
        cmocka_unit_test(a_throne_of_equal_power_is_safe_from_a_claim_until_the_diet_is_near),
        cmocka_unit_test(nobody_has_more_than_fifteen_vassals_however_large_the_map),
        cmocka_unit_test(each_stance_at_the_start_is_the_one_that_its_loyalty_calls_for),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
