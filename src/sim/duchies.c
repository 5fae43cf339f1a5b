#include "sim/duchies.h"

#include "rules/realm/house.h"
#include "rules/realm/strife.h"
#include "rules/worlds/distance.h"
#include "sim/event.h"
#include "sim/realm/house.h"

typedef struct Placed {
    HouseId house;
    Fixed x, y;
    int holdings;
} Placed;

static int from_west(const void *left, const void *right)
{
    const Placed *a = left, *b = right;
    return a->x != b->x ? COMPARE(a->x, b->x) : COMPARE(a->house.n, b->house.n);
}

static int from_south(const void *left, const void *right)
{
    const Placed *a = left, *b = right;
    return a->y != b->y ? COMPARE(a->y, b->y) : COMPARE(a->house.n, b->house.n);
}

static void sort_along_longer_side(Placed *houses, int count)
{
    Fixed west = FIXED_MAX, east = -FIXED_MAX, south = FIXED_MAX, north = -FIXED_MAX;
    for (const Placed *house = houses; house < houses + count; house++) {
        west = MIN(west, house->x);
        east = MAX(east, house->x);
        south = MIN(south, house->y);
        north = MAX(north, house->y);
    }
    array_sort(houses, count, sizeof *houses, east - west > north - south ? from_west : from_south);
}

static void swear_all(World *world, HouseId liege, Placed *houses, int count, int room);

/* The duke is the greatest House, and of equals the nearest to the middle. */
static void raise_duke(World *world, HouseId liege, Placed *houses, int count)
{
    sort_along_longer_side(houses, count);
    int best = count / 2;
    for (int i = 0; i < count; i++)
        if (houses[i].holdings > houses[best].holdings ||
            (houses[i].holdings == houses[best].holdings &&
             abs(i - count / 2) < abs(best - count / 2)))
            best = i;
    HouseId duke = houses[best].house;
    houses[best] = houses[count - 1];
    house_swear(world, duke, liege);
    swear_all(world, duke, houses, count - 1, world->state.content->founding.span);
}

static void divide(World *world, HouseId liege, Placed *houses, int count, int duchies)
{
    if (duchies == 1) {
        raise_duke(world, liege, houses, count);
        return;
    }
    sort_along_longer_side(houses, count);
    int first = count * (duchies / 2) / duchies;
    divide(world, liege, houses, first, duchies / 2);
    divide(world, liege, houses + first, count - first, duchies - duchies / 2);
}

static void swear_all(World *world, HouseId liege, Placed *houses, int count, int room)
{
    if (count > room) {
        divide(world, liege, houses, count, MIN(room, count / 2));
        return;
    }
    for (int i = 0; i < count; i++)
        house_swear(world, houses[i].house, liege);
}

/* Seats stay sworn to the sovereign. A landless House is taken to live where the one before it
 * does. */
void duchies_found(World *world)
{
    const State *state = &world->state;
    ARRAY(Placed) houses = {0};
    EACH(sovereign, state_sovereigns(state)) {
        int room = state->content->founding.span;
        Placed placed = {0};
        houses.count = 0;
        EACH(id, house_vassals(state, *sovereign)) {
            const House *house = house_get(state, *id);
            const System *system = house->capital.n
                                       ? system_get(state, body_get(state, house->capital)->system)
                                       : NULL;
            placed = (Placed){*id, system ? system->x : placed.x, system ? system->y : placed.y,
                              house_holdings(state, *id).count};
            room -= house->seat != 0;
            if (!house->seat)
                ARRAY_PUSH(&houses, placed);
        }
        swear_all(world, *sovereign, houses.items, houses.count, MAX(room, 1));
    }
    ARRAY_FREE(&houses);
    world_reindex(world);
}

static HouseId least_vassal(const State *state, HouseId liege)
{
    HouseId least = {0};
    EACH(id, house_vassals(state, liege))
        if (!house_get(state, *id)->seat && !strife_of(state, *id, (HouseId){0}) &&
            (!least.n || house_realm_power(state, *id) < house_realm_power(state, least)))
            least = *id;
    return least;
}

/* The nearest of its fellows that has land, more Power and room for it. */
static HouseId duke_for(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    HouseId nearest = {0};
    Fixed least = FIXED_MAX;
    EACH(other, house_vassals(state, house->liege)) {
        const House *fellow = house_get(state, *other);
        if (SAME(*other, id) || !fellow->capital.n || fellow->power < house->power ||
            house_vassals(state, *other).count >= content_for(state, *other)->court.most_vassals)
            continue;
        Fixed distance =
            house->capital.n ? planet_distance(state, house->capital, fellow->capital) : 0;
        nearest = distance < least ? *other : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

void duchies_review(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, liege, state_ids(state, TABLE_HOUSE))
        while (house_vassals(state, liege).count > content_for(state, liege)->court.most_vassals) {
            HouseId least = least_vassal(state, liege),
                    duke = least.n ? duke_for(state, least) : least;
            if (!duke.n)
                break;
            house_take_oath(world, least, duke, (EventId){0});
        }
}
