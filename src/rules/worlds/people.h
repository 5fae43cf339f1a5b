/* How the people of a settled world live, grow and judge those who rule them. */
#pragma once

#include "rules/tally.h"

/* The people of a district, given its first pop. */
int64_t district_population(const Pop *pops);

/* The share who lack safe room: in a district, and on the whole planet. */
Fixed district_crowding(const District *district, const Pop *pops);
Fixed planet_crowding(const State *state, PlanetId id);

/* How content an ordinary person is with daily life, apart from who rules. */
Fixed planet_happiness(const State *state, PlanetId id, Breakdown *why);

/* How much happier than the ordinary person a cohort is: by its wage and its food, and by the
 * crowding of its region. */
Fixed profession_advantage(const State *state, PlanetId id, Profession profession);
Fixed district_advantage(const State *state, PlanetId id, const District *district,
                         const Pop *pops);

/* What it does to support to lie so many light years from the capital of one's overlord. */
Fixed remoteness_felt(const People *people, Fixed distance);

Fixed planet_support_target(const State *state, PlanetId id, Breakdown *why);
Fixed planet_viceroy_support_target(const State *state, PlanetId id, Breakdown *why);
Fixed planet_unrest_target(const State *state, PlanetId id, Breakdown *why);
Fixed planet_desirability(const State *state, PlanetId id, Breakdown *why);

/* The share of its people who leave in a month, for each whole step of desirability to be gained.
 */
Fixed planet_emigration(const State *state, PlanetId id, Breakdown *why);

/* The people for whom it has both safe room and posts. */
int64_t planet_capacity(const State *state, PlanetId id);

/* How many more it can take in this month, for room, work and order. */
int64_t planet_intake(const State *state, PlanetId id);

/* Births less deaths in a month, and the deaths alone, as shares of the population. */
Fixed planet_growth(const State *state, PlanetId id, Breakdown *why);
Fixed planet_mortality(const State *state, PlanetId id);

/* Months by which the sovereign has outstayed the people's patience; 0 if not at all. */
int planet_neglect(const State *state, PlanetId id);

/* What neglect does to support in a month, if nobody tends the world before then. */
Fixed planet_neglect_felt(const State *state, PlanetId id, int month);

/* The share of the upkeep of its infrastructure that was not met. */
Fixed colony_disrepair(const Colony *colony);
