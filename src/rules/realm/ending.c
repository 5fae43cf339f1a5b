#include "rules/realm/ending.h"

Result ending_result(Ending ending)
{
    static const Result results[Ending_COUNT] = {
        [ENDING_ACCLAIMED] = RESULT_WON,   [ENDING_DOMINION] = RESULT_WON,
        [ENDING_ENDURED] = RESULT_ENDURED, [ENDING_DEPOSED] = RESULT_LOST,
        [ENDING_LANDLESS] = RESULT_LOST,   [ENDING_EXTINCT] = RESULT_LOST,
        [ENDING_KINGMAKER] = RESULT_WON,   [ENDING_FREE] = RESULT_WON,
    };
    return results[ending];
}

const char *result_key(Result result)
{
    static const char *const keys[] = {"ongoing", "won", "endured", "lost"};
    return keys[result];
}

/* A point for each month of rule, each percent of votes and of support, and each world in the
 * domain; multiplied for enduring or winning. */
int house_score(const State *state, HouseId id, Ending ending)
{
    const Endings *endings = &content_for(state, id)->endings;
    const int multipliers[] = {[RESULT_ONGOING] = 1,
                               [RESULT_WON] = endings->won_score,
                               [RESULT_ENDURED] = endings->endured_score,
                               [RESULT_LOST] = 1};
    const House *house = house_get(state, id);
    int points = state_game(state)->month + house_domain(state, id).count +
                 (int)fixed_round(100 * (house->votes + house->popular_support));
    return points * multipliers[ending_result(ending)];
}

int house_months_to_freedom(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    int held = house->liege.n ? 0 : state_game(state)->month - house->sworn;
    return MAX(content_for(state, id)->endings.holding_months - held, 0);
}

int house_months_to_dominion(const State *state, HouseId id)
{
    return MAX(
        content_for(state, id)->endings.holding_months - house_get(state, id)->dominion_months, 0);
}
