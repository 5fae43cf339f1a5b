#include "sim/worlds/people.h"

#include "rules/realm/diet.h"
#include "rules/worlds/economy.h"
#include "rules/worlds/people.h"

enum { POP_LIMIT = REGION_LIMIT * Profession_COUNT };

/* Where the plan would have a profession's workers live: by room, leaning to the best ground. */
static void place_workers(const State *state, PlanetId id, DistrictSpan districts,
                          Profession profession, int64_t workers, int64_t *sizes)
{
    const Content *content = content_at(state, id);
    int64_t shares[REGION_LIMIT];
    for (int i = 0; i < districts.count; i++) {
        const District *district = &districts.items[i];
        const Terrain *terrain = terrain_get(content, region_get(state, district->region)->terrain);
        shares[i] =
            fixed_mul(district->safe_population, FIXED_ONE + terrain_factor(terrain, profession));
    }
    fixed_split(workers, shares, districts.count, shares);
    for (int i = 0; i < districts.count; i++)
        sizes[i * Profession_COUNT + (int)profession] = shares[i];
}

void planet_repopulate(World *world, PlanetId id, int64_t population, Fixed pace)
{
    const State *state = &world->state;
    DistrictSpan districts = planet_districts(state, id);
    PopSpan pops = planet_pops(state, id);
    population = CLAMP(population, 1, PEOPLE_LIMIT);

    int64_t workers[Profession_COUNT], sizes[POP_LIMIT] = {0};
    planet_plan(state, id, workers);
    fixed_split(population, workers, Profession_COUNT, workers);
    EACH_CHOICE(Profession, profession)
        place_workers(state, id, districts, profession, workers[profession], sizes);

    for (int i = 0; i < pops.count; i++)
        sizes[i] = fixed_toward(pops.items[i].size, sizes[i], pace);
    fixed_split(population, sizes, pops.count, sizes);
    for (int i = 0; i < pops.count; i++)
        pop_edit(world, &pops.items[i])->size = sizes[i];
    planet_edit(world, id)->population = population;
}

static void migrate_within(World *world, PlanetIds realm, Arena *scratch)
{
    const State *state = &world->state;
    Fixed *appeal = ARENA_NEW(scratch, Fixed, realm.count);
    int64_t everyone = 0, weighted = 0;
    for (int i = 0; i < realm.count; i++) {
        int64_t people = planet_get(state, realm.items[i])->population;
        appeal[i] = planet_desirability(state, realm.items[i], NULL);
        everyone += people;
        weighted += fixed_mul(people, appeal[i]);
    }

    Fixed mean = fixed_div(weighted, everyone);
    int64_t *pull = ARENA_NEW(scratch, int64_t, realm.count), migrants = 0;
    for (int i = 0; i < realm.count; i++) {
        Planet *planet = planet_edit(world, realm.items[i]);
        Fixed urge = fixed_mul(MAX(mean - appeal[i], 0),
                               content_at(state, realm.items[i])->people.migration);
        planet->arrived = -fixed_mul(planet->population, urge);
        migrants -= planet->arrived;
        /* The root gives a young colony a fair share without drowning it. */
        pull[i] = fixed_mul(fixed_sqrt(millions(planet->population)), MAX(appeal[i] - mean, 0));
    }
    fixed_split(migrants, pull, realm.count, pull);
    for (int i = 0; i < realm.count; i++)
        planet_edit(world, realm.items[i])->arrived += pull[i];
}

void people_migrate(World *world)
{
    Arena scratch = {0};
    EACH(sovereign, state_sovereigns(&world->state)) {
        migrate_within(world, house_domain(&world->state, *sovereign), &scratch);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
}

void planet_grow(World *world, PlanetId id)
{
    const State *state = &world->state;
    Planet *planet = planet_edit(world, id);
    planet->born = fixed_mul(planet->population, planet_growth(state, id, NULL));
    planet_repopulate(world, id, planet->population + planet->born + planet->arrived,
                      content_at(state, id)->economy.retraining);
}

static Fixed as_share(Fixed value)
{
    return CLAMP(value, 0, FIXED_ONE);
}

void planet_form_opinions(World *world, PlanetId id, Fixed pace)
{
    const State *state = &world->state;
    const People *people = &content_at(state, id)->people;
    Planet *planet = planet_edit(world, id);
    Fixed happiness = planet_happiness(state, id), crowding = planet_crowding(state, id);
    Fixed support_target = planet_support_target(state, id, NULL);
    Fixed unrest_target = planet_unrest_target(state, id, NULL);
    Fixed wage_gaps[Profession_COUNT];
    EACH_CHOICE(Profession, profession)
        wage_gaps[profession] = planet_wage(state, id, profession) - planet->wage;

    int64_t supporters = 0, restless = 0;
    Pop *pops = pop_edit(world, planet_pops(state, id).items);
    EACH(district, planet_districts(state, id)) {
        Fixed crowding_gap = district_crowding(district, pops) - crowding;
        EACH_CHOICE(Profession, profession) {
            Pop *pop = pops++;
            Fixed advantage = pop_advantage(people, wage_gaps[profession], crowding_gap);
            Fixed sway = fixed_mul(advantage, people->cohort_spread);
            pop->happiness = as_share(happiness + advantage);
            pop->support = fixed_toward(pop->support, as_share(support_target + sway), pace);
            pop->unrest = fixed_toward(pop->unrest, as_share(unrest_target - sway), pace);
            supporters += fixed_mul(pop->size, pop->support);
            restless += fixed_mul(pop->size, pop->unrest);
        }
    }
    planet->support = fixed_div(supporters, planet->population);
    planet->unrest = fixed_div(restless, planet->population);
}

void planet_judge(World *world, PlanetId id)
{
    const People *people = &content_at(&world->state, id)->people;
    Planet *planet = planet_edit(world, id);
    Fixed support = planet->support, unrest = planet->unrest;
    planet->goodwill = fixed_toward(planet->goodwill, 0, people->goodwill_fading);
    planet_form_opinions(world, id, people->opinion_pace);
    planet->support_change = planet->support - support;
    planet->unrest_change = planet->unrest - unrest;
    planet->support_mean = diet_mean(planet->support_mean, planet->support);
}

void planet_gain_goodwill(World *world, PlanetId id, Fixed amount, EventId cause)
{
    Fixed limit = content_at(&world->state, id)->people.goodwill_limit;
    Planet *planet = planet_edit(world, id);
    planet->goodwill = CLAMP(planet->goodwill + amount, -limit, limit);
    if (amount < 0)
        planet->blow = cause;
}
