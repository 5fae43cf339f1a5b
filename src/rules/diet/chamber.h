/* The Diet laid out for a player: who sits where on a motion, and what else could be moved. */
#pragma once

#include "rules/diet/ballot.h"
#include "rules/diet/crown.h"

typedef SPAN(Voter) Voters;

/* Every House that has seats, with the most first. For a motion that has been decided, it has the
 * votes that were cast, while those are remembered. */
typedef struct Chamber {
    Voters voters;
    Count count;
} Chamber;

Chamber motion_chamber(Arena *arena, const State *state, MotionId id);

/* How a House will vote once this month's orders are carried out; none if it has no side. */
Vote house_side(const State *state, HouseId house, MotionId id);

/* Those that could best be won to a side: the undecided, and then the least firm of the others. */
Voters chamber_waverers(Arena *arena, const State *state, const Chamber *chamber, HouseId house,
                        Vote side);

/* The orders by which a House could win another to a side: the surest first and, of those that are
 * as sure, the gentlest. An offer is among them if it has the means for one that would be taken. */
OrderSpan voter_approaches(Arena *arena, const State *state, HouseId house, MotionId id,
                           const Voter *voter, Vote side);

/* A House that has not made up its mind whom to crown. */
typedef struct Doubter {
    HouseId house;
    Elector elector;
} Doubter;

typedef SPAN(Doubter) Doubters;

/* All but one House, with those on whom most hangs first. */
Doubters crown_doubters(Arena *arena, const State *state, HouseId except);

typedef struct Proposition {
    Order order;
    Motion motion;
    Count count;    /* if it were put today */
    Fixed interest; /* the House's own */
} Proposition;

typedef SPAN(Proposition) Propositions;

/* All that the Diet could hear from a House, if that had the floor. Those that it would gain by
 * come first, and among them the likeliest to pass. */
Propositions motions_possible(Arena *arena, const State *state, HouseId house);
