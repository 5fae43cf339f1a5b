/* The Diet's seats. Half follow Power, and half follow worlds and their people. */
#pragma once

#include "model/state.h"

/* All that there is to vote. An outlaw has no part in it. */
typedef struct Electorate {
    Fixed power;
    int64_t franchise;
} Electorate;

Electorate diet_electorate(const State *state);

/* The people that a settled world counts for. */
int64_t planet_franchise(const State *state, PlanetId planet);

/* The share of all votes that so much Power carries, and so much franchise. */
Fixed votes_of_power(Electorate all, Fixed power);
Fixed votes_of_franchise(Electorate all, int64_t franchise);

/* The people that all of a House's worlds count for. */
int64_t house_franchise(const State *state, HouseId id);

/* How many seats there are. */
int diet_seats(const State *state);
