#include "sim/court/circle.h"

CharacterId circle_draw(const State *state, HouseId house, Circle circle, int start, int n,
                        Dice *dice)
{
    PlanetIds holdings = house_holdings(state, house);
    HouseIds vassals = house_vassals(state, house), houses = house_jurisdiction(state, house);
    CharacterIds people = house_members(state, house);
    HouseId liege = house_get(state, house)->liege,
            any = {1 + (start + n) % state_count(state, TABLE_HOUSE)};
    switch (circle) {
    case CIRCLE_VICEROY:
        return n < holdings.count
                   ? planet_get(state, holdings.items[(start + n) % holdings.count])->viceroy
                   : (CharacterId){0};
    case CIRCLE_VASSAL:
        return n < vassals.count
                   ? house_get(state, vassals.items[(start + n) % vassals.count])->head
                   : (CharacterId){0};
    case CIRCLE_KIN:
        return n < people.count ? people.items[(start + n) % people.count] : (CharacterId){0};
    case CIRCLE_LIEGE:
        return !n && liege.n ? house_get(state, liege)->head : (CharacterId){0};
    case CIRCLE_STRANGER:
        return house_get(state, any)->head;
    case CIRCLE_ANYONE:
        people = house_members(state, any);
        break;
    case CIRCLE_SUBJECT:
    case CIRCLE_BUILDER:
        people = house_members(state, houses.items[(start + n) % houses.count]);
        break;
    }
    return people.items[dice_index(dice, people.count)];
}
