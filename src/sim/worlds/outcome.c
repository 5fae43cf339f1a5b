#include "sim/worlds/outcome.h"

#include "rules/realm/character.h"
#include "rules/worlds/economy.h"
#include "sim/event.h"
#include "sim/worlds/building.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/people.h"

static void found_colony(World *world, Occasion occasion, int64_t wanted)
{
    const State *state = &world->state;
    PlanetId capital = house_get(state, occasion.house)->capital;
    if (!capital.n)
        return;
    int64_t at_home = planet_get(state, capital)->population;
    int64_t settlers = MAX(MIN(wanted, at_home / 4), 1);
    planet_repopulate(world, capital, at_home - settlers, 0);
    planet_settle(world, occasion.planet, occasion.house, settlers);

    CharacterId founder = occasion.administrator;
    if (founder.n && !character_post(state, founder).n && !character_is_head(state, founder))
        planet_edit(world, occasion.planet)->viceroy = founder;
    event_tell(world, (Event){.kind = EVENT_COLONY_FOUNDED,
                              .audience = AUDIENCE_EVERYONE,
                              .cause = occasion.cause,
                              .house = occasion.house,
                              .planet = occasion.planet});
}

static void change_settled(World *world, const Outcome *outcome, Occasion occasion)
{
    PlanetId id = occasion.planet;
    Planet *planet = planet_edit(world, id);
    switch (outcome->change) {
    case CHANGE_GOODWILL:
        planet_gain_goodwill(world, id, outcome->amount, occasion.cause);
        break;
    case CHANGE_FOOD: {
        Fixed food = fixed_mul(planet_food_need(&world->state, id, NULL), outcome->amount);
        planet->stock[GOOD_FOOD] = MAX(planet->stock[GOOD_FOOD] + food, 0);
        break;
    }
    case CHANGE_INFRASTRUCTURE:
        for (int64_t level = 0; level < fixed_round(outcome->amount); level++)
            planet_raise_level(world, id);
        break;
    case CHANGE_DESIGNATION:
        planet->designation = outcome->designation;
        break;
    default:
        break;
    }
}

void outcomes_apply(World *world, Outcomes outcomes, Occasion occasion)
{
    Planet *planet = planet_edit(world, occasion.planet);
    EACH(outcome, outcomes) {
        int32_t whole = (int32_t)fixed_round(outcome->amount);
        if (outcome->change == CHANGE_SCAN)
            house_learn(world, occasion.house, body_get(&world->state, occasion.planet)->system,
                        (Scan)CLAMP(whole, SCAN_SEEN, SCAN_GEOLOGY));
        else if (outcome->change == CHANGE_BIO)
            planet->bio = CLAMP(planet->bio + whole, 1, 100);
        else if (planet->holder.n)
            change_settled(world, outcome, occasion);
        else if (outcome->change == CHANGE_COLONY)
            found_colony(world, occasion, outcome->amount);
    }
}
