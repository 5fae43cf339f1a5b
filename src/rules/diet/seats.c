#include "rules/diet/seats.h"

#include "rules/diet/standing.h"

enum { SEATS_FOR_A_HOUSE = 4 };

int64_t planet_franchise(const State *state, PlanetId planet)
{
    /* A number of millions is the same integer as the head count. */
    return planet_get(state, planet)->population + content_at(state, planet)->diet.world_seat;
}

int64_t house_franchise(const State *state, HouseId id)
{
    int64_t franchise = 0;
    EACH(planet, house_holdings(state, id))
        franchise += planet_franchise(state, *planet);
    return franchise;
}

Electorate diet_electorate(const State *state)
{
    Electorate all = {0};
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (!house_is_outlaw(state, id)) {
            all.power += house_get(state, id)->power;
            all.franchise += house_franchise(state, id);
        }
    return all;
}

Fixed votes_of_power(Electorate all, Fixed power)
{
    return fixed_muldiv(power, FIXED_ONE / 2, all.power);
}

Fixed votes_of_franchise(Electorate all, int64_t franchise)
{
    return fixed_muldiv(franchise, FIXED_ONE / 2, all.franchise);
}

int diet_seats(const State *state)
{
    return MAX(state->content->diet.seats, SEATS_FOR_A_HOUSE * state_count(state, TABLE_HOUSE));
}
