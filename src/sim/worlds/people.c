#include "sim/worlds/people.h"

#include "rules/worlds/ground.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"
#include "rules/worlds/viceroy.h"

enum { POP_LIMIT = REGION_LIMIT * Profession_COUNT };

static const Terrain *terrain_under(const State *state, const Content *content,
                                    const District *district)
{
    return terrain_get(content, region_get(state, district->region)->terrain);
}

static void set_wages(World *world, PlanetId id)
{
    const State *state = &world->state;
    Colony *colony = world_colony(world, id);
    Fixed earnings = 0;
    EACH_CHOICE(Profession, profession) {
        colony->wages[profession] = industry_wage(state, id, profession, NULL);
        earnings +=
            fixed_mul(millions(industry_staff(state, id, profession)), colony->wages[profession]);
    }
    colony->wage = fixed_div(earnings, millions(planet_get(state, id)->population));
}

void planet_take_census(World *world, PlanetId id)
{
    const State *state = &world->state;
    const Content *content = content_at(state, id);
    Colony *colony = world_colony(world, id);
    int64_t workers[Profession_COUNT] = {0};
    int64_t population = 0, climate = 0, shelter = 0, unhoused = 0;
    const Pop *pop = planet_pops(state, id).items;
    EACH(district, planet_districts(state, id)) {
        const Terrain *terrain = terrain_under(state, content, district);
        int64_t people = district_population(pop);
        population += people;
        unhoused += MAX(people - district->safe_population, 0);
        climate += fixed_mul(people, terrain->bio);
        shelter += fixed_mul(people, terrain->defence);
        EACH_CHOICE(Profession, profession)
            workers[profession] += pop++->size;
    }
    planet_edit(world, id)->population = population;
    colony->unhoused = unhoused;
    colony->climate = fixed_div(climate, population);
    colony->shelter = fixed_div(shelter, population);
    EACH_CHOICE(Profession, profession)
        colony->workers[profession] = workers[profession];
    set_wages(world, id);
}

/* A district draws people by its room, and much less once it is fuller than is bearable. */
static int64_t district_draw(const District *district, const Pop *pops, Fixed bearable)
{
    Fixed fullness = fixed_div(district_population(pops), district->safe_population);
    if (fullness <= bearable)
        return district->safe_population;
    Fixed ease = fixed_div(bearable, fullness);
    ease = fixed_mul(ease, ease);
    return fixed_mul(district->safe_population, fixed_mul(ease, ease));
}

/* Where the plan would have everybody: near the posts of their profession, as far as there is room
 * for them there, and the rest wherever there is room. */
static void place_workers(const State *state, PlanetId id, int64_t population, int64_t *sizes)
{
    const Content *content = content_at(state, id);
    const Colony *colony = colony_at(state, id);
    DistrictSpan districts = planet_districts(state, id);
    const Pop *pops = planet_pops(state, id).items;
    /* No district is shunned for being as full as the planet at large. */
    Fixed bearable =
        MAX(fixed_div(population, colony->safe_population), content->people.bearable_fullness);
    int64_t workers[Profession_COUNT], draws[Profession_COUNT] = {0}, *size = sizes;
    EACH(district, districts) {
        int64_t draw = district_draw(district, pops, bearable),
                commuters = fixed_mul(draw, content->people.any_ground);
        int64_t posts = content->economy.posts_per_level * district_levels(district);
        int64_t per_level = posts ? fixed_muldiv(content->economy.posts_per_level, draw,
                                                 MAX(posts, district->safe_population))
                                  : 0;
        pops += Profession_COUNT;
        EACH_CHOICE(Profession, profession)
            draws[profession] += *size++ =
                commuters * (1 + colony->levels[profession]) /
                    (Profession_COUNT + planet_get(state, id)->development) +
                per_level * district->levels[profession];
    }
    viceroy_staffing(state, id, population, workers);
    EACH_CHOICE(Profession, profession) {
        Fixed share = fixed_div(workers[profession], draws[profession]);
        for (int i = 0; i < districts.count; i++) {
            size = &sizes[i * Profession_COUNT + (int)profession];
            *size = fixed_mul(*size, share);
        }
    }
}

void planet_repopulate(World *world, PlanetId id, int64_t population, Fixed pace)
{
    PopSpan pops = planet_pops(&world->state, id);
    int64_t sizes[POP_LIMIT] = {0};
    population = CLAMP(population, 1, PEOPLE_LIMIT);
    if (pace)
        place_workers(&world->state, id, population, sizes);
    for (int i = 0; i < pops.count; i++)
        sizes[i] = fixed_toward(pops.items[i].size, sizes[i], pace);
    fixed_split(population, sizes, pops.count, sizes);
    for (int i = 0; i < pops.count; i++)
        pop_edit(world, &pops.items[i])->size = sizes[i];
    planet_take_census(world, id);
}

void planet_bury(World *world, PlanetId id, int64_t dead)
{
    int64_t population = planet_get(&world->state, id)->population;
    dead = MIN(dead, population - 1);
    world_colony(world, id)->died += dead;
    planet_repopulate(world, id, population - dead, 0);
}

void planet_grow(World *world, PlanetId id)
{
    const State *state = &world->state;
    const Content *content = content_at(state, id);
    Colony *colony = world_colony(world, id);
    int64_t before = planet_get(state, id)->population;
    int64_t staying = before + colony->arrived - colony->departed;
    int64_t change = fixed_mul(before, planet_growth(state, id, NULL));
    change = CLAMP(change, 1 - staying, PEOPLE_LIMIT - staying);
    int64_t died = fixed_mul(before, planet_mortality(state, id));
    died = MAX(died, -change);
    colony->died += died;
    colony->born = change + died;
    colony->newcomers = fixed_toward(colony->newcomers, 0, content->people.newcomers_fading) +
                        fixed_div(colony->arrived, staying);
    colony->newcomers = MIN(colony->newcomers, FIXED_ONE);
    planet_repopulate(world, id, staying + change, content->government.retraining);
}
