#include "rules/diet/standing.h"

Fixed house_standing(const State *state, HouseId id, Breakdown *why)
{
    const House *house = house_get(state, id);
    Tally standing = {.why = why};
    EACH_CHOICE(Merit, merit)
        if (house->merit[merit])
            tally_apply(&standing,
                        (Term){TERM_MERIT, (int32_t)merit, .amount = house->merit[merit]});
    return tally_end(&standing, -STANDING_LIMIT, STANDING_LIMIT);
}

Offence house_offence(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    if (defiance_between(state, id.n, id.n).count)
        return OFFENCE_DEFIANCE;
    return house->blamed_until > state_game(state)->month ? house->offence : OFFENCE_NONE;
}

Fixed house_clean_years(const State *state, HouseId id)
{
    return CLAMP(FIXED(state_game(state)->month - house_get(state, id)->clean_since) / 12, 0,
                 FIXED(state->content->diet.record_years));
}

Fixed house_precedence(const State *state, HouseId id)
{
    return 100 * house_get(state, id)->realm_voice +
           fixed_mul(house_standing(state, id, NULL), state->content->diet.precedence);
}
