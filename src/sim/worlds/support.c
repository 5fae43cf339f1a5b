#include "sim/worlds/support.h"

#include "rules/diet/crown.h"
#include "rules/worlds/people.h"

static Fixed as_share(Fixed value)
{
    return CLAMP(value, 0, FIXED_ONE);
}

void planet_form_opinions(World *world, PlanetId id, Fixed pace)
{
    const State *state = &world->state;
    const People *people = &content_at(state, id)->people;
    Planet *planet = planet_edit(world, id);
    Colony *colony = world_colony(world, id);
    Fixed happiness = planet_happiness(state, id, NULL);
    Fixed support_target = planet_support_target(state, id, NULL);
    Fixed unrest_target = planet_unrest_target(state, id, NULL);
    Fixed by_profession[Profession_COUNT];
    EACH_CHOICE(Profession, profession)
        by_profession[profession] = profession_advantage(state, id, profession);

    int64_t supporters = 0, restless = 0;
    Pop *pops = pop_edit(world, planet_pops(state, id).items);
    EACH(district, planet_districts(state, id)) {
        Fixed by_region = district_advantage(state, id, district, pops);
        EACH_CHOICE(Profession, profession) {
            Pop *pop = pops++;
            Fixed advantage = by_region + by_profession[profession];
            Fixed sway = fixed_mul(advantage, people->cohort_spread);
            pop->happiness = as_share(happiness + advantage);
            pop->support = fixed_toward(pop->support, as_share(support_target + sway), pace);
            pop->unrest = fixed_toward(pop->unrest, as_share(unrest_target - sway), pace);
            supporters += fixed_mul(pop->size, pop->support);
            restless += fixed_mul(pop->size, pop->unrest);
        }
    }
    planet->support = fixed_div(supporters, planet->population);
    colony->unrest = fixed_div(restless, planet->population);
    colony->viceroy_support =
        fixed_toward(colony->viceroy_support, planet_viceroy_support_target(state, id, NULL), pace);
}

void planet_judge(World *world, PlanetId id)
{
    const People *people = &content_at(&world->state, id)->people;
    Planet *planet = planet_edit(world, id);
    Colony *colony = world_colony(world, id);
    Fixed support = planet->support, unrest = colony->unrest;
    colony->goodwill = fixed_toward(colony->goodwill, 0, people->goodwill_fading);
    planet_form_opinions(world, id, people->opinion_pace);
    planet->support_change = planet->support - support;
    colony->unrest_change = colony->unrest - unrest;
    planet->support_mean = diet_mean(&world->state, planet->support_mean, planet->support);
}

void planet_gain_goodwill(World *world, PlanetId id, Fixed amount, EventId cause)
{
    Fixed limit = content_at(&world->state, id)->people.goodwill_limit;
    Colony *colony = world_colony(world, id);
    if (amount > 0 && colony->goodwill > 0)
        amount = fixed_muldiv(amount, limit - MIN(colony->goodwill, limit), limit);
    colony->goodwill = CLAMP(colony->goodwill + amount, -limit, limit);
    /* A slight is not to blame for what comes of a siege or a ruin. */
    if (amount < 0 && !colony->besieger.n &&
        colony->ruined_until <= state_game(&world->state)->month)
        colony->blow = cause;
}
