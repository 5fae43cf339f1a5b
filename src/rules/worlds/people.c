#include "rules/worlds/people.h"

#include "rules/realm/character.h"
#include "rules/worlds/building.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/economy.h"

enum { PLEASANT_BIO = 60 };

static const People *people_at(const State *state, PlanetId planet)
{
    return &content_at(state, planet)->people;
}

int64_t district_population(const Pop *pops)
{
    int64_t people = 0;
    EACH_CHOICE(Profession, profession)
        people += pops[profession].size;
    return people;
}

Fixed district_crowding(const District *district, const Pop *pops)
{
    int64_t people = district_population(pops);
    return fixed_div(MAX(people - district->safe_population, 0), people);
}

Fixed planet_crowding(const State *state, PlanetId planet)
{
    const Pop *pops = planet_pops(state, planet).items;
    int64_t unhoused = 0;
    EACH(district, planet_districts(state, planet)) {
        unhoused += MAX(district_population(pops) - district->safe_population, 0);
        pops += Profession_COUNT;
    }
    return fixed_div(unhoused, planet_get(state, planet)->population);
}

static Fixed wage_feeling(const People *people, Fixed wage_gap)
{
    return fixed_mul(people->wages, fixed_min(fixed_div(wage_gap, people->fair_wage), FIXED_ONE));
}

static Fixed upkeep_shortage(const Planet *planet)
{
    return fixed_max(planet->shortage[GOOD_BASIC], planet->shortage[GOOD_HEAVY]);
}

/* The means over its people of the terrain that they live on. */
typedef struct Ground {
    Fixed bio, defence;
} Ground;

static Ground inhabited_ground(const State *state, PlanetId id)
{
    const Content *content = content_at(state, id);
    const Pop *pops = planet_pops(state, id).items;
    Ground sum = {0};
    EACH(district, planet_districts(state, id)) {
        const Terrain *terrain = terrain_get(content, region_get(state, district->region)->terrain);
        int64_t people = district_population(pops);
        sum.bio += fixed_mul(people, terrain->bio);
        sum.defence += fixed_mul(people, terrain->defence);
        pops += Profession_COUNT;
    }
    int64_t everyone = planet_get(state, id)->population;
    return (Ground){fixed_div(sum.bio, everyone), fixed_div(sum.defence, everyone)};
}

/* The terms that happiness, support and desirability share. */
static Tally daily_life(const State *state, PlanetId id, Breakdown *why)
{
    const Planet *planet = planet_get(state, id);
    const People *people = people_at(state, id);
    Fixed tax = planet_tax_rate(state, id, NULL);

    Tally life = tally_begin(why, TERM_BASE, people->base_support);
    tally_add(&life, TERM_HUNGER, fixed_mul(people->hunger, planet->shortage[GOOD_FOOD]));
    tally_add(&life, TERM_BLACKOUTS, fixed_mul(people->blackouts, planet->shortage[GOOD_ENERGY]));
    tally_add(&life, TERM_MATERIALS, fixed_mul(people->decay, upkeep_shortage(planet)));
    tally_add(&life, TERM_CROWDING, fixed_mul(people->crowding, planet_crowding(state, id)));
    tally_add(&life, TERM_WAGES, wage_feeling(people, planet->wage - people->fair_wage));
    tally_add_for(&life, TERM_TAXES, tax, fixed_mul(people->taxes, tax - people->fair_tax));
    Fixed climate = fixed_mul(PERCENT(planet->bio), inhabited_ground(state, id).bio);
    tally_add(&life, TERM_CLIMATE, fixed_mul(people->climate, climate - PERCENT(PLEASANT_BIO)));
    return life;
}

Fixed planet_happiness(const State *state, PlanetId planet)
{
    Tally happiness = daily_life(state, planet, NULL);
    return tally_end(&happiness, 0, FIXED_ONE);
}

Fixed pop_advantage(const People *people, Fixed wage_gap, Fixed crowding_gap)
{
    return wage_feeling(people, wage_gap) + fixed_mul(people->crowding, crowding_gap);
}

int planet_neglect(const State *state, PlanetId id)
{
    int months = state_game(state)->month - planet_get(state, id)->tended;
    return MAX(months - people_at(state, id)->patience, 0);
}

static void tally_sovereign(Tally *support, const State *state, PlanetId id)
{
    const People *people = people_at(state, id);
    const Planet *planet = planet_get(state, id);
    const House *sovereign = house_get(state, house_sovereign(state, planet->holder));

    if (sovereign->capital.n) {
        Fixed distance = planet_distance(state, id, sovereign->capital);
        tally_add_for(support, TERM_REMOTENESS, distance,
                      fixed_muldiv(people->remoteness, MIN(distance, people->remote_beyond),
                                   people->remote_beyond));
    }
    if (character_is_at(state, sovereign->head, id))
        tally_add(support, TERM_PRESENCE, people->presence);
    int neglect = MIN(planet_neglect(state, id), people->neglect_months);
    tally_add_for(support, TERM_NEGLECT, FIXED(state_game(state)->month - planet->tended),
                  fixed_muldiv(people->neglect, neglect, people->neglect_months));
    tally_add(support, TERM_GOODWILL, planet->goodwill);
}

Fixed planet_support_target(const State *state, PlanetId id, Breakdown *why)
{
    int charm = viceroy_skill(state, id, SKILL_CHARM) - ORDINARY_SKILL;
    Tally support = daily_life(state, id, why);
    tally_add(&support, TERM_VICEROY_CHARM, people_at(state, id)->charm * charm);
    tally_sovereign(&support, state, id);
    tally_effects(&support, state, id, STAT_SUPPORT_TARGET);
    return tally_end(&support, 0, FIXED_ONE);
}

Fixed planet_unrest_target(const State *state, PlanetId id, Breakdown *why)
{
    const Planet *planet = planet_get(state, id);
    const People *people = people_at(state, id);
    Fixed disaffection = MAX(people->restless_below - planet->support, 0);

    Tally unrest = tally_begin(why, TERM_BASE, people->base_unrest);
    tally_add(&unrest, TERM_DISAFFECTION, fixed_mul(people->restlessness, disaffection));
    tally_add(&unrest, TERM_HUNGER, fixed_mul(people->hungry_unrest, planet->shortage[GOOD_FOOD]));
    tally_effects(&unrest, state, id, STAT_UNREST_TARGET);
    return tally_end(&unrest, 0, FIXED_ONE);
}

Fixed planet_desirability(const State *state, PlanetId id, Breakdown *why)
{
    const Planet *planet = planet_get(state, id);
    int64_t safe = planet_safe_population(state, id);

    Tally appeal = daily_life(state, id, why);
    tally_add(&appeal, TERM_ROOM, fixed_div(MAX(safe - planet->population, 0), safe) / 2);
    tally_add(&appeal, TERM_UNREST, -planet->unrest / 2);
    tally_effects(&appeal, state, id, STAT_DESIRABILITY);
    return tally_end(&appeal, 0, FIXED_ONE);
}

Fixed planet_growth(const State *state, PlanetId id, Breakdown *why)
{
    const People *people = people_at(state, id);
    Tally growth = tally_begin(why, TERM_BIRTHS, people->births);
    tally_add(&growth, TERM_DEATHS, -people->deaths);
    tally_add(&growth, TERM_HUNGER,
              -fixed_mul(people->starvation, planet_get(state, id)->shortage[GOOD_FOOD]));
    tally_add(&growth, TERM_CROWDING,
              -fixed_mul(people->crowded_deaths, planet_crowding(state, id)));
    tally_effects(&growth, state, id, STAT_GROWTH);
    return tally_end(&growth, -PERCENT(50), PERCENT(10));
}

Fixed planet_defence(const State *state, PlanetId id, Breakdown *why)
{
    Tally defence =
        tally_begin(why, TERM_VICEROY_SKILL, PERCENT(2) * viceroy_skill(state, id, SKILL_COMMAND));
    tally_add(&defence, TERM_TERRAIN, (inhabited_ground(state, id).defence - FIXED_ONE) / 2);
    tally_effects(&defence, state, id, STAT_DEFENCE);
    return tally_end(&defence, 0, FIXED_ONE);
}

int planet_food_months(const Planet *planet)
{
    Fixed fall = -planet_stock_change(planet, GOOD_FOOD);
    return fall > 0 ? (int)MIN(planet->stock[GOOD_FOOD] / fall, MONTH_LIMIT) : -1;
}

Trouble planet_trouble(const State *state, PlanetId id)
{
    const Fixed noticeable = PERCENT(5);
    const int soon = 6;
    const Planet *planet = planet_get(state, id);
    int food_months = planet_food_months(planet);

    if (planet->rising_months)
        return TROUBLE_RISING;
    if (planet->shortage[GOOD_FOOD] > 0)
        return TROUBLE_HUNGER;
    if (planet->riots.n)
        return TROUBLE_RIOTS;
    if (food_months >= 0 && food_months <= soon)
        return TROUBLE_FOOD_FALLING;
    if (planet->shortage[GOOD_ENERGY] > noticeable)
        return TROUBLE_BLACKOUTS;
    if (planet->support < people_at(state, id)->restless_below - noticeable)
        return TROUBLE_DISAFFECTION;
    if (planet_crowding(state, id) > noticeable)
        return TROUBLE_CROWDING;
    if (upkeep_shortage(planet) > noticeable)
        return TROUBLE_DECAY;
    return planet_neglect(state, id) ? TROUBLE_NEGLECT : TROUBLE_NONE;
}
