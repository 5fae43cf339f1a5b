/* The Diet of all humanity. Half its votes follow Power, and half follow population. */
#pragma once

#include "rules/tally.h"

/* All that there is to vote. */
typedef struct Electorate {
    Fixed power;
    int64_t population;
} Electorate;

Electorate diet_electorate(const State *state);

/* The share of the votes that wins the game. */
Fixed diet_majority(const State *state);

/* The share of its votes that a world or a vassal gives, by its mean support or loyalty. */
Fixed diet_favour(const State *state, Fixed mean);

/* The share of all votes that a House would get today, if `without` cast none for it. Only a
 * sovereign gets any. */
Fixed diet_tally(const State *state, Electorate all, HouseId id, HouseId without, Breakdown *why);
Fixed house_votes(const State *state, HouseId house, Breakdown *why);

/* Folds a month's figure into a running mean of the recent ones. */
Fixed diet_mean(const State *state, Fixed mean, Fixed latest);
