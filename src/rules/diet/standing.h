/* How a House stands with the Diet. */
#pragma once

#include "rules/tally.h"

#define STANDING_LIMIT FIXED(100)

Fixed house_standing(const State *state, HouseId id, Breakdown *why);

static inline bool house_is_outlaw(const State *state, HouseId id)
{
    return house_get(state, id)->outlawed_until > state_game(state)->month;
}

/* What it could now be censured for. */
Offence house_offence(const State *state, HouseId id);

/* The years for which it has neither offended nor begun a war, as far as they count. */
Fixed house_clean_years(const State *state, HouseId id);

/* What decides whose motions are heard: the per cent of the seats that it and its vassals have, and
 * a part of its standing. */
Fixed house_precedence(const State *state, HouseId id);
