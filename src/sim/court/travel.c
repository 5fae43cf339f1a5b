#include "sim/court/travel.h"

#include "rules/court/character.h"
#include "sim/court/character.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/war/force.h"
#include "sim/worlds/holding.h"

static void travel_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    int months = travel_months(state, order->house, order->travel.planet);
    CharacterId id = house_get(state, order->house)->head;
    if (character_force(state, id).n)
        force_relieve(world, character_force(state, id));
    Character *head = character_edit(world, id);
    head->location = order->travel.planet;
    /* The month just ended was the first of the voyage. */
    head->arrival = state_game(state)->month + months - 1;
    if (months > 1)
        event_tell(world, (Event){OF_KIND(departed, .months = months - 1), .house = order->house,
                                  .planet = order->travel.planet, .character = id});
}

/* The risk to a sovereign grows as a world's support falls short of what keeps it quiet. */
static void risk_ambush(World *world, HouseId house, PlanetId planet)
{
    const State *state = &world->state;
    const Content *content = content_for(state, house);
    Fixed hostility = content->people.restless_below - planet_get(state, planet)->support;
    if (hostility <= 0 || !SAME(house_sovereign(state, planet_get(state, planet)->holder), house))
        return;
    Dice dice = world_dice(world, "ambush", house.n);
    if (!dice_chance(&dice, fixed_mul(hostility, content->court.peril)))
        return;
    CharacterId head = house_get(state, house)->head;
    character_sicken(
        world, head,
        dice_from(&dice, content->lives.ambush_wound, content->lives.ambush_wound_spread));
    event_tell(world, (Event){.kind = EVENT_AMBUSH,
                              .audience = AUDIENCE_EVERYONE,
                              .cause = colony_at(state, planet)->riots,
                              .house = house,
                              .planet = planet,
                              .character = head});
}

void travellers_arrive(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        CharacterId id = house_get(state, house)->head;
        const Character *head = character_get(state, id);
        if (!head->location.n || !character_is_at(state, id, head->location))
            continue;
        planet_tend(world, head->location, house);
        risk_ambush(world, house, head->location);
        if (head->arrival == state_game(state)->month)
            event_tell(world, (Event){.kind = EVENT_ARRIVED,
                                      .house = house,
                                      .other = planet_get(state, head->location)->holder,
                                      .planet = head->location,
                                      .character = id});
    }
}

const OrderResolver travel_resolver = {.round = ROUND_WORKS, .resolve = travel_resolve};
