/* How each House leans on a motion, and why; and so how the count stands. All of it follows from
 * what is public. A motion that is only being thought of has no id. */
#pragma once

#include "rules/tally.h"

/* What the motion itself would do to a House, whoever moved it: from -1 or less to 1 or more. */
Fixed motion_interest(const State *state, const Motion *motion, HouseId house, Breakdown *why);

/* Whether a law's stake is this House's. */
bool stake_is_held(const State *state, const Stake *stake, HouseId house);

/* Its interest, with what it thinks of the mover, how its liege votes and what it has been urged.
 */
Fixed motion_leaning(const State *state, const Motion *motion, MotionId id, HouseId house,
                     Breakdown *why);

/* NULL if it has said nothing. */
const Ballot *ballot_find(const State *state, HouseId house, MotionId id);

/* Where a House stands. One that is not decided casts a vote at the sitting by chance, unless a
 * player has it. */
typedef struct Voter {
    HouseId house;
    int seats;
    Fixed leaning;
    Vote vote; /* none if it is not decided */
} Voter;

Voter motion_voter(const State *state, const Motion *motion, MotionId id, HouseId house);

/* As it would be with so much added to its leaning, if it had said nothing. */
Voter voter_swayed(const State *state, Voter voter, Fixed amount);

/* The chance that it comes to vote so. */
Fixed voter_chance(const State *state, const Voter *voter, Vote vote);

typedef struct Count {
    int seats, ayes, noes;
    int hoped; /* the ayes that can be expected once all have decided */
} Count;

/* The seats that carry it; and whether too many are against it for that. */
static inline int count_quorum(Count count)
{
    return count.seats / 2 + 1;
}

static inline bool count_is_lost(Count count)
{
    return count.seats - count.noes < count_quorum(count);
}

/* `voters` may be NULL, or else has room for every House, by id from 0. */
Count motion_count(const State *state, const Motion *motion, MotionId id, Voter *voters);

/* The crowns that its passing is worth to a House, or costs it. */
Fixed motion_worth(const State *state, const Motion *motion, HouseId house);

/* The share of that which hangs on so many seats, by the last count. */
Fixed motion_leverage(const Motion *motion, int seats);
