#include "sim/diet/standing.h"

#include "rules/diet/standing.h"

void house_gain_standing(World *world, HouseId id, Merit merit, Fixed points)
{
    House *house = house_edit(world, id);
    house->merit[merit] = CLAMP(house->merit[merit] + points, -STANDING_LIMIT, STANDING_LIMIT);
}

void house_offend(World *world, HouseId id, Offence offence, EventId news)
{
    const State *state = &world->state;
    House *house = house_edit(world, id);
    house->offence = offence;
    house->offended = news;
    house->clean_since = state_game(state)->month;
    house->blamed_until = state_game(state)->month + content_for(state, id)->diet.offence_months;
}
