#include "rules/worlds/people.h"

#include "rules/court/character.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/industry.h"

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
    return people > district->safe_population
               ? fixed_div(people - district->safe_population, people)
               : 0;
}

Fixed planet_crowding(const State *state, PlanetId id)
{
    return fixed_div(colony_at(state, id)->unhoused, planet_get(state, id)->population);
}

Fixed colony_disrepair(const Colony *colony)
{
    return MAX(MAX(colony->shortage[GOOD_BASIC], colony->shortage[GOOD_HEAVY]), colony->arrears);
}

static Fixed wage_feeling(const People *people, Fixed wage_gap)
{
    return fixed_mul(people->wages, fixed_min(fixed_div(wage_gap, people->fair_wage), FIXED_ONE));
}

/* The terms that happiness, support and desirability share. */
static Tally daily_life(const State *state, PlanetId id, Breakdown *why)
{
    const Colony *colony = colony_at(state, id);
    const People *people = people_at(state, id);
    Fixed tax = planet_tax_rate(state, id, NULL), idle = planet_unemployment(state, id);
    Fixed climate = fixed_mul(PERCENT(planet_get(state, id)->bio), colony->climate);
    Tally life = tally_begin(why, TERM_BASE, people->base_support);
    tally_add(&life, TERM_HUNGER, fixed_mul(people->hunger, colony->shortage[GOOD_FOOD]));
    tally_add(&life, TERM_BLACKOUTS, fixed_mul(people->blackouts, colony->shortage[GOOD_ENERGY]));
    tally_add(&life, TERM_DISREPAIR, fixed_mul(people->decay, colony_disrepair(colony)));
    tally_add(&life, TERM_ARREARS, fixed_mul(people->arrears, colony->arrears));
    tally_add(&life, TERM_CROWDING, fixed_mul(people->crowding, planet_crowding(state, id)));
    tally_add(&life, TERM_UNEMPLOYMENT, fixed_mul(people->unemployment, idle));
    tally_add(&life, TERM_WAGES, wage_feeling(people, colony->wage - people->fair_wage));
    tally_add_for(&life, TERM_TAXES, tax, fixed_mul(people->taxes, tax - people->fair_tax));
    tally_add(&life, TERM_CLIMATE,
              fixed_mul(people->climate, climate - PERCENT(people->pleasant_bio)));
    return life;
}

Fixed planet_happiness(const State *state, PlanetId id, Breakdown *why)
{
    Tally happiness = daily_life(state, id, why);
    return tally_end(&happiness, 0, FIXED_ONE);
}

/* The share of its food that a profession goes without. In a shortage the poorest go first. */
static Fixed profession_hunger(const Colony *colony, Profession profession)
{
    Fixed shortage = colony->shortage[GOOD_FOOD];
    if (!shortage || shortage == FIXED_ONE)
        return shortage;
    return MIN(fixed_muldiv(shortage, colony->wage, MAX(colony->wages[profession], 1)), FIXED_ONE);
}

Fixed profession_advantage(const State *state, PlanetId id, Profession profession)
{
    const Colony *colony = colony_at(state, id);
    const People *people = people_at(state, id);
    return wage_feeling(people, colony->wages[profession] - colony->wage) +
           fixed_mul(people->hunger,
                     profession_hunger(colony, profession) - colony->shortage[GOOD_FOOD]);
}

Fixed district_advantage(const State *state, PlanetId id, const District *district, const Pop *pops)
{
    return fixed_mul(people_at(state, id)->crowding,
                     district_crowding(district, pops) - planet_crowding(state, id));
}

static int neglect_by(const State *state, PlanetId id, int month)
{
    return MAX(month - colony_at(state, id)->tended - people_at(state, id)->patience, 0);
}

int planet_neglect(const State *state, PlanetId id)
{
    return neglect_by(state, id, state_game(state)->month);
}

Fixed planet_neglect_felt(const State *state, PlanetId id, int month)
{
    const People *people = people_at(state, id);
    int months = MIN(neglect_by(state, id, month), people->neglect_months);
    return fixed_muldiv(people->neglect, months, people->neglect_months);
}

Fixed remoteness_felt(const People *people, Fixed distance)
{
    return fixed_muldiv(people->remoteness, MIN(distance, people->remote_beyond),
                        people->remote_beyond);
}

static void tally_sovereign(Tally *support, const State *state, PlanetId id)
{
    const People *people = people_at(state, id);
    const Colony *colony = colony_at(state, id);
    const House *sovereign =
        house_get(state, house_sovereign(state, planet_get(state, id)->holder));
    PlanetId seat_of_rule = house_get(state, planet_overlord(state, id))->capital;
    if (seat_of_rule.n) {
        Fixed distance = planet_distance(state, id, seat_of_rule);
        tally_add_for(support, TERM_REMOTENESS, distance, remoteness_felt(people, distance));
    }
    if (character_is_at(state, sovereign->head, id))
        tally_add(support, TERM_PRESENCE, people->presence);
    int month = state_game(state)->month;
    tally_add_for(support, TERM_NEGLECT, FIXED(month - colony->tended),
                  planet_neglect_felt(state, id, month));
    tally_add_for(support, TERM_FEAR, sovereign->fear, fixed_mul(people->awe, sovereign->fear));
    tally_add(support, TERM_GOODWILL, colony->goodwill);
}

static Fixed newcomers_hope(const State *state, PlanetId id)
{
    const People *people = people_at(state, id);
    Fixed hope = fixed_mul(people->newcomers, colony_at(state, id)->newcomers);
    return MIN(hope, people->most_hope);
}

static Fixed viceroy_manner(const State *state, PlanetId id)
{
    return people_at(state, id)->charm * (viceroy_skill(state, id, SKILL_CHARM) - ORDINARY_SKILL);
}

Fixed planet_support_target(const State *state, PlanetId id, Breakdown *why)
{
    Tally support = daily_life(state, id, why);
    tally_add(&support, TERM_VICEROY_CHARM, viceroy_manner(state, id));
    tally_add(&support, TERM_NEWCOMERS, newcomers_hope(state, id));
    tally_sovereign(&support, state, id);
    tally_effects(&support, state, id, STAT_SUPPORT_TARGET);
    tally_cap(&support, TERM_COWED,
              fear_ceiling(state, house_sovereign(state, planet_get(state, id)->holder)));
    return tally_end(&support, 0, FIXED_ONE);
}

/* A viceroy is seen every day, so manner counts for more, and distance and neglect for nothing. */
Fixed planet_viceroy_support_target(const State *state, PlanetId id, Breakdown *why)
{
    Tally support = daily_life(state, id, why);
    tally_add(&support, TERM_VICEROY_CHARM,
              fixed_mul(viceroy_manner(state, id), people_at(state, id)->closeness));
    tally_effects(&support, state, id, STAT_VICEROY_SUPPORT_TARGET);
    return tally_end(&support, 0, FIXED_ONE);
}

Fixed planet_unrest_target(const State *state, PlanetId id, Breakdown *why)
{
    const People *people = people_at(state, id);
    Fixed disaffection = MAX(people->restless_below - planet_get(state, id)->support, 0);
    Tally unrest = tally_begin(why, TERM_BASE, people->base_unrest);
    tally_add(&unrest, TERM_DISAFFECTION, fixed_mul(people->restlessness, disaffection));
    tally_add(&unrest, TERM_HUNGER,
              fixed_mul(people->hungry_unrest, colony_at(state, id)->shortage[GOOD_FOOD]));
    tally_add(&unrest, TERM_NEWCOMERS, -newcomers_hope(state, id));
    Fixed fear = house_get(state, house_sovereign(state, planet_get(state, id)->holder))->fear;
    tally_add_for(&unrest, TERM_FEAR, fear, fixed_mul(people->dread, fear));
    tally_effects(&unrest, state, id, STAT_UNREST_TARGET);
    return tally_end(&unrest, 0, FIXED_ONE);
}

int64_t planet_capacity(const State *state, PlanetId id)
{
    return MIN(colony_at(state, id)->safe_population, planet_posts(state, id));
}

/* Land draws settlers as far as it is empty, and worth having. */
static Fixed open_land(const People *people, const Planet *planet)
{
    Fixed empty =
        fixed_div(MAX(planet->development_cap - planet->development, 0), planet->development_cap);
    return fixed_muldiv(fixed_mul(people->open_land, fixed_mul(empty, empty)),
                        MIN(planet->bio, people->pleasant_bio), people->pleasant_bio);
}

Fixed planet_desirability(const State *state, PlanetId id, Breakdown *why)
{
    const Planet *planet = planet_get(state, id);
    const Colony *colony = colony_at(state, id);
    const People *people = people_at(state, id);
    int64_t room = planet_capacity(state, id);
    Tally appeal = daily_life(state, id, why);
    tally_add(
        &appeal, TERM_ROOM,
        fixed_mul_trunc(fixed_div(MAX(room - planet->population, 0), room), people->free_room));
    tally_add(&appeal, TERM_OPEN_LAND, open_land(people, planet));
    tally_add(&appeal, TERM_HOSTILITY,
              fixed_muldiv(people->hostility, MAX(people->hostile_below - planet->bio, 0),
                           people->hostile_below));
    tally_add_for(&appeal, TERM_ISOLATION, colony->hub_distance,
                  fixed_muldiv(people->isolation, MIN(colony->hub_distance, people->remote_beyond),
                               people->remote_beyond));
    tally_add(&appeal, TERM_UNREST, fixed_mul_trunc(colony->unrest, people->disorder));
    tally_effects(&appeal, state, id, STAT_DESIRABILITY);
    return tally_end(&appeal, 0, FIXED_ONE);
}

Fixed planet_emigration(const State *state, PlanetId id, Breakdown *why)
{
    return planet_share(state, id, people_at(state, id)->migration, STAT_EMIGRATION, why);
}

int64_t planet_intake(const State *state, PlanetId id)
{
    const People *people = people_at(state, id);
    int64_t population = planet_get(state, id)->population;
    int64_t room = planet_capacity(state, id) - population;
    return CLAMP(room, 0, fixed_mul(population + people->intake_base, people->intake));
}

static Tally deaths(const State *state, PlanetId id, Tally growth)
{
    const People *people = people_at(state, id);
    tally_add(&growth, TERM_DEATHS, -people->deaths);
    tally_add(&growth, TERM_HUNGER,
              -fixed_mul(people->starvation, colony_at(state, id)->shortage[GOOD_FOOD]));
    tally_add(&growth, TERM_CROWDING,
              -fixed_mul(people->crowded_deaths, planet_crowding(state, id)));
    return growth;
}

/* Births fall to the rate of deaths as the last of the posts fill, and go on falling. */
Fixed planet_growth(const State *state, PlanetId id, Breakdown *why)
{
    const People *people = people_at(state, id);
    Fixed filled = fixed_div(planet_get(state, id)->population, planet_posts(state, id));
    Fixed excess = fixed_div(CLAMP(filled - people->births_fall_above, 0, FIXED_ONE),
                             FIXED_ONE - people->births_fall_above);
    Fixed forgone = fixed_mul(MAX(people->births - people->deaths, 0), excess);
    Tally growth = tally_begin(why, TERM_BIRTHS, people->births);
    tally_add(&growth, TERM_PROSPECTS, -MIN(forgone, people->births));
    growth = deaths(state, id, growth);
    tally_effects(&growth, state, id, STAT_GROWTH);
    return tally_end(&growth, -PERCENT(50), PERCENT(10));
}

Fixed planet_mortality(const State *state, PlanetId id)
{
    return MIN(-deaths(state, id, (Tally){0}).value, FIXED_ONE);
}
