/* What a House can do to another's vote on a motion, short of a deal; and the order of its own. */
#pragma once

#include "rules/orders/check.h"

/* The deed for which a House is most grateful to another, if it is enough to be called in. */
const Deed *favour_owed(const State *state, HouseId house, HouseId to);

/* What a House can prove of any member of another, or NULL. */
const Evidence *evidence_against(const State *state, HouseId house, HouseId other);

/* What an order to urge would add to the other's leaning, toward the vote that it names. */
Fixed urging_force(const State *state, const Order *order);

/* The vote that a House has ordered this month, or NULL. */
const Order *vote_ordered(const State *state, HouseId house, MotionId id);
