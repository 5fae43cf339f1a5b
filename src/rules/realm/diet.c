#include "rules/realm/diet.h"

#include "rules/realm/house.h"

Electorate diet_electorate(const State *state)
{
    Electorate electorate = {0};
    EACH(sovereign, state_sovereigns(state)) {
        electorate.power += house_realm_power(state, *sovereign);
        electorate.population += house_population(state, *sovereign);
    }
    return electorate;
}

Fixed diet_favour(const State *state, Fixed mean)
{
    const Court *court = &state->content->court;
    return fixed_clamp(fixed_div(mean - court->vote_from, court->vote_whole - court->vote_from), 0,
                       FIXED_ONE);
}

static Fixed half_of(int64_t part, int64_t whole)
{
    return fixed_muldiv(part, FIXED_ONE / 2, whole);
}

Fixed diet_tally(const State *state, Electorate all, HouseId id, Breakdown *why)
{
    const House *house = house_get(state, id);
    if (house->liege.n)
        return tally_begin(why, TERM_BASE, 0).value;

    Fixed sworn = 0, loyal = 0;
    EACH(member, house_jurisdiction(state, id)) {
        const House *vassal = house_get(state, *member);
        if (vassal->liege.n) {
            sworn += vassal->power;
            loyal += fixed_mul(vassal->power, diet_favour(state, vassal->loyalty_mean));
        }
    }
    int64_t subjects = 0, supporters = 0;
    EACH(world, house_domain(state, id)) {
        const Planet *planet = planet_get(state, *world);
        subjects += planet->population;
        supporters += fixed_mul(planet->population, diet_favour(state, planet->support_mean));
    }

    Tally votes = tally_begin(why, TERM_OWN_POWER, half_of(house->power, all.power));
    tally_add(&votes, TERM_VASSAL_POWER, half_of(sworn, all.power));
    tally_add(&votes, TERM_DISLOYALTY, half_of(loyal - sworn, all.power));
    tally_add(&votes, TERM_WORLD_VOTES, half_of(subjects, all.population));
    tally_add(&votes, TERM_DISAFFECTION, half_of(supporters - subjects, all.population));
    return tally_end(&votes, 0, FIXED_ONE);
}

Fixed house_votes(const State *state, HouseId house, Breakdown *why)
{
    return diet_tally(state, diet_electorate(state), house, why);
}

Fixed diet_mean(Fixed mean, Fixed latest)
{
    return mean + fixed_muldiv(latest - mean, 2, 12 + 1);
}

Result ending_result(Ending ending)
{
    static const Result results[Ending_COUNT] = {
        [ENDING_ACCLAIMED] = RESULT_WON,   [ENDING_DOMINION] = RESULT_WON,
        [ENDING_ENDURED] = RESULT_ENDURED, [ENDING_DEPOSED] = RESULT_LOST,
        [ENDING_LANDLESS] = RESULT_LOST,
    };
    return results[ending];
}

const char *result_key(Result result)
{
    static const char *const keys[] = {"ongoing", "won", "endured", "lost"};
    return keys[result];
}

/* A point for each month of rule, each percent of votes and of support, and each world in the
 * domain; doubled for enduring, and tripled for winning. */
int house_score(const State *state, HouseId id, Ending ending)
{
    static const int multipliers[] = {
        [RESULT_ONGOING] = 1, [RESULT_WON] = 3, [RESULT_ENDURED] = 2, [RESULT_LOST] = 1};
    const House *house = house_get(state, id);
    int points = state_game(state)->month + house_domain(state, id).count +
                 (int)fixed_round(100 * (house->votes + house->popular_support));
    return points * multipliers[ending_result(ending)];
}
