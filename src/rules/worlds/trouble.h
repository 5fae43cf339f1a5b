/* What is wrong with a settled world. */
#pragma once

#include "model/index.h"

Troubles planet_troubles(const State *state, PlanetId id);
Troubles planet_troubles_among(const State *state, PlanetId id, Troubles among);

/* The worst of them: a world's one main problem. */
Trouble planet_trouble(const State *state, PlanetId id);

/* Whether it has so little food in store that it cannot wait for its usual review. */
bool planet_is_low_on_food(const State *state, PlanetId id);

/* Months until the food runs out at last month's rate, or -1 if it is not falling. */
int colony_food_months(const Colony *colony);

/* The months of last month's use that it has in store. */
Fixed colony_food_stocked(const Colony *colony);
