#include "rules/diet/apportion.h"

#include "rules/diet/standing.h"

/* It rounds the running total, so that the seats add up. */
Electorate diet_apportion(World *world)
{
    const State *state = &world->state;
    Electorate all = diet_electorate(state);
    Fixed voiced = 0;
    int seats = diet_seats(state), seated = 0;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        house->voice = house_is_outlaw(state, id)
                           ? 0
                           : votes_of_power(all, house->power) +
                                 votes_of_franchise(all, house_franchise(state, id));
        voiced += house->voice;
        house->diet_seats = (int32_t)fixed_round(voiced * seats) - seated;
        seated += house->diet_seats;
        house->realm_voice = 0;
    }
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        for (HouseId above = id; above.n; above = house_get(state, above)->liege) {
            House *house = house_edit(world, above);
            house->realm_voice = MIN(house->realm_voice + house_get(state, id)->voice, FIXED_ONE);
        }
    return all;
}
