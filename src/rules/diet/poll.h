/* What a change in regard, support, standing or land would do to a sovereign's votes, once the
 * Houses had come round to it. Each is an estimate, in shares of all the votes. */
#pragma once

#include "rules/diet/crown.h"

typedef struct Poll {
    const State *state;
    HouseId house;
    Electorate all;
    Fixed wavering; /* the voices that follow its standing, its people's love and its dread */
} Poll;

/* For a vassal, every estimate is nothing. */
Poll poll_take(const State *state, HouseId house);

Fixed votes_by_regard(const Poll *poll, HouseId other, Fixed change);
Fixed votes_by_vassals(const Poll *poll, Fixed change); /* in the loyalty of every one */
Fixed votes_by_support(const Poll *poll, PlanetId id, Fixed change);
Fixed votes_by_standing(const Poll *poll, Fixed points);
Fixed votes_by_fear(const Poll *poll, Fixed change);
Fixed votes_by_record(const Poll *poll); /* that it has for its clean years, and would lose */
Fixed votes_by_power(const Poll *poll, Fixed power);

/* By founding a colony, by taking a world, and by the oath of a House with all under it or its
 * pledge alone. */
Fixed votes_by_colony(const Poll *poll);
Fixed votes_by_world(const Poll *poll, PlanetId planet);
Fixed votes_by_oath(const Poll *poll, HouseId other);
Fixed votes_by_pledge(const Poll *poll, HouseId other);
