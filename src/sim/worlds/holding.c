#include "sim/worlds/holding.h"

#include "rules/worlds/economy.h"
#include "sim/worlds/building.h"
#include "sim/worlds/people.h"

static void take_hold(World *world, PlanetId id, HouseId holder)
{
    Planet *planet = planet_edit(world, id);
    planet->holder = holder;
    planet->tended = state_game(&world->state)->month;
    planet->rising_months = 0;
    if (!house_get(&world->state, holder)->capital.n)
        house_edit(world, holder)->capital = id;
}

void planet_settle(World *world, PlanetId id, HouseId holder, int64_t people)
{
    const State *state = &world->state;
    Planet *planet = planet_edit(world, id);
    take_hold(world, id, holder);
    planet->support = planet->support_mean = content_at(state, id)->people.base_support;
    planet_survey_housing(world, id);
    if (!planet->development)
        planet_raise_level(world, id);

    /* The plan goes by what workers make, so it takes a trial to find. */
    for (int trial = 0; trial < 3; trial++) {
        planet_repopulate(world, id, people, FIXED_ONE);
        planet_output(state, id, planet->made);
    }
    EACH_CHOICE(Good, good)
        planet->stock[good] =
            fixed_mul(planet_need(state, id, good), content_at(state, id)->economy.reserve_months);
    house_learn(world, holder, body_get(state, id)->system, SCAN_ATMOSPHERE);
}

static PlanetId largest_holding(const State *state, HouseId house)
{
    PlanetId largest = {0};
    EACH(id, house_holdings(state, house)) {
        const Planet *planet = planet_get(state, *id);
        if (SAME(planet->holder, house) &&
            (!largest.n || planet->population > planet_get(state, largest)->population))
            largest = *id;
    }
    return largest;
}

void planet_transfer(World *world, PlanetId id, HouseId to)
{
    const State *state = &world->state;
    Planet *planet = planet_edit(world, id);
    HouseId from = planet->holder;
    take_hold(world, id, to);
    if (SAME(house_get(state, from)->capital, id))
        house_edit(world, from)->capital = largest_holding(state, from);
    if (planet->viceroy.n &&
        !house_commands(state, to, character_get(state, planet->viceroy)->house))
        planet->viceroy = (CharacterId){0};
}

void planet_tend(World *world, PlanetId id, HouseId house)
{
    Planet *planet = planet_edit(world, id);
    if (SAME(house_sovereign(&world->state, planet->holder), house))
        planet->tended = state_game(&world->state)->month;
}

void house_learn(World *world, HouseId house, SystemId system, Scan scan)
{
    EACH(survey, house_surveys(&world->state, house))
        if (SAME(survey->system, system)) {
            survey_edit(world, survey)->scan = MAX(survey->scan, scan);
            return;
        }
    survey_add(world, (Survey){house, system, scan});
}
