/* How the people of a settled world live, grow and judge their sovereign. */
#pragma once

#include "rules/tally.h"

/* The people of a district, given its first pop. */
int64_t district_population(const Pop *pops);

/* The share who lack safe room: in a district, and on the whole planet. */
Fixed district_crowding(const District *district, const Pop *pops);
Fixed planet_crowding(const State *state, PlanetId planet);

/* How content an ordinary person is with daily life, apart from who rules. */
Fixed planet_happiness(const State *state, PlanetId planet);

/* How much happier than that a cohort is, given how its wage and crowding differ from the mean. */
Fixed pop_advantage(const People *people, Fixed wage_gap, Fixed crowding_gap);

Fixed planet_support_target(const State *state, PlanetId id, Breakdown *why);
Fixed planet_unrest_target(const State *state, PlanetId id, Breakdown *why);
Fixed planet_desirability(const State *state, PlanetId id, Breakdown *why);

/* Births less deaths in a month, as a share of the population. */
Fixed planet_growth(const State *state, PlanetId id, Breakdown *why);

/* The share of a raid's harm that is turned aside. */
Fixed planet_defence(const State *state, PlanetId id, Breakdown *why);

/* Months by which the sovereign has outstayed the people's patience; 0 if not at all. */
int planet_neglect(const State *state, PlanetId id);

/* Worst last. */
typedef enum Trouble {
    TROUBLE_NONE,
    TROUBLE_NEGLECT,
    TROUBLE_DECAY,
    TROUBLE_CROWDING,
    TROUBLE_DISAFFECTION,
    TROUBLE_BLACKOUTS,
    TROUBLE_FOOD_FALLING,
    TROUBLE_RIOTS,
    TROUBLE_HUNGER,
    TROUBLE_RISING,
} Trouble;

/* A world's one main problem. */
Trouble planet_trouble(const State *state, PlanetId id);

/* Months until the food runs out at last month's rate, or -1 if it is not falling. */
int planet_food_months(const Planet *planet);
