/* The bots and the difficulties. How they fare is for `fealty-cli tournament` to measure. */
#include "campaign/tournament.h"
#include "rules/court/opinion.h"
#include "rules/war/force.h"
#include "sim/found.h"
#include "support/games.h"

static const Setup short_game = {5, .systems = 20, .rivals = 1, .seats = 1, .length = 36};

static void every_bot_plays_to_an_ending_and_a_seed_gives_the_same_game_alone(void **fixture)
{
    EACH_CHOICE(Bot, bot) {
        Setup second = short_game;
        second.seed++;
        Tournament pair = tournament_run(*fixture, &short_game, bot, 2, UNTIL_ENDING, UNWATCHED),
                   alone = tournament_run(*fixture, &second, bot, 1, UNTIL_ENDING, UNWATCHED);
        const Match *match = &pair.matches.items[1];
        assert_true(match->ending && match->seed == second.seed);
        assert_in_range(match->month, PEACEFUL_MONTHS, short_game.length);
        assert_int_equal(match->score, alone.matches.items[0].score);
        assert_int_equal(pair.usage.points == 0, bot == BOT_IDLE);
        if (bot == BOT_STEWARD || bot == BOT_TYRANT)
            assert_int_equal(pair.usage.by_kind[ORDER_ATTACK], 0);
        tournament_free(&pair);
        tournament_free(&alone);
    }
}

static void a_harder_game_has_a_poorer_start_and_bolder_houses(void **fixture)
{
    static const Difficulty ladder[] = {DIFFICULTY_GENTLE, DIFFICULTY_FAIR, DIFFICULTY_HARD,
                                        DIFFICULTY_CRUEL};
    const HouseId seat = {1}, vassal = {2};
    World *easier = NULL;
    for (int i = 0; i < COUNT_OF(ladder); i++) {
        Setup setup = setup_of(1, 60);
        setup.difficulty = ladder[i];
        World *world = world_found(*fixture, &setup, UNWATCHED);
        if (easier) {
            const State *now = &world->state, *before = &easier->state;
            assert_true(house_get(now, seat)->treasury < house_get(before, seat)->treasury);
            assert_true(house_get(now, seat)->popular_support <
                        house_get(before, seat)->popular_support);
            assert_true(house_fleet_strength(now, seat) < house_fleet_strength(before, seat));
            assert_true(house_ambition(now, vassal, BOON_THRONE) >
                        house_ambition(before, vassal, BOON_THRONE));
            assert_int_equal(house_ambition(now, seat, BOON_LAND),
                             house_ambition(before, seat, BOON_LAND));
            assert_int_equal(house_get(now, vassal)->treasury, house_get(before, vassal)->treasury);
        }
        world_free(easier);
        easier = world;
    }
    world_free(easier);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bot_plays_to_an_ending_and_a_seed_gives_the_same_game_alone),
        cmocka_unit_test(a_harder_game_has_a_poorer_start_and_bolder_houses),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
