/* The vote for the crown: who stands, whom each House would vote for, and what that comes to. */
#pragma once

#include "base/dice.h"
#include "rules/diet/seats.h"
#include "rules/tally.h"

/* The share of the votes that wins the game. */
Fixed diet_majority(const State *state);

/* The share of its votes that a world or a vassal gives, by its mean support or loyalty. */
Fixed diet_favour(const State *state, Fixed mean);

/* Folds a month's figure into a running mean of the recent ones. */
Fixed diet_mean(const State *state, Fixed mean, Fixed latest);

/* Whether it is a sovereign whose realm is great enough to draw votes from others. */
bool house_is_candidate(const State *state, HouseId id);

/* Where a House's leaning toward a foreign candidate is heading; and the same before it is held
 * within its limits, which is -FIXED_ONE if nothing could win the House. */
Fixed crown_leaning_target(const State *state, HouseId id, HouseId candidate, Breakdown *why);
Fixed crown_attraction(const State *state, HouseId id, HouseId candidate, Breakdown *why);

/* The chance that a House keeps its pledge of votes: by its own name, and by the credit of any
 * promise that it is waiting on. */
Fixed pledge_chance(const State *state, const Pact *pledge);

/* A House gives its whole voice to `suitor` with a `chance`. Otherwise it gives its own sovereign
 * what is `kept`: all but what disloyalty and disaffection withhold. */
typedef struct Elector {
    HouseId sovereign, suitor;
    Fixed voice, chance, kept;
    Fixed by_power, disloyalty, disaffection, extorted; /* parts of the voice */
    bool is_pledged;
} Elector;

Elector crown_elector(const State *state, Electorate all, HouseId id);

/* What a sovereign can expect of one. */
Fixed elector_gives(const Elector *elector, HouseId candidate);

/* It has made up its mind: its chance is now all or nothing. */
Elector elector_decided(Elector elector, Dice *dice);

/* The share of all votes that a House can expect. Only a sovereign gets any. */
Fixed house_votes(const State *state, HouseId id, Breakdown *why);

/* The chance that it would have a majority, if the Diet decided today. */
Fixed crown_chance(const State *state, HouseId id);

/* The sovereign with the most votes, leaving one out or none. None if there is no other. */
HouseId diet_leader(const State *state, HouseId except);

/* The same for several, most votes first. Returns how many there are. */
int diet_leaders(const State *state, HouseId *leaders, int most);
