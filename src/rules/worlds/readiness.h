/* Whether a world's stores would see it through the next Gale. */
#pragma once

#include "rules/tally.h"

/* In months of a world's needs, for each good. */
typedef struct Readiness {
    Fixed wanted[Good_COUNT]; /* that the Gale would take from its stores, by want and by ruin */
    Fixed gap[Good_COUNT];    /* of those, what they do not hold now */
} Readiness;

/* For what is left of the Gale that blows, or else for the next, and until convoys can come again;
 * all zero if there is none. It goes by what the world makes, needs and holds now, and expects its
 * viceroy to ration food within a quarter. A gap too small to be felt is none. */
Readiness planet_readiness(const State *state, PlanetId planet);

/* Whether a gap in that good would bring famine or decay. */
static inline bool good_is_vital(Good good)
{
    return good == GOOD_FOOD || good == GOOD_BASIC || good == GOOD_HEAVY;
}
