/* The vassals who have banded against their liege: what they demand, and whether they dare. */
#pragma once

#include "rules/orders/check.h"

typedef struct League {
    /* A claimant to the throne, or else the strongest. No seat, which decides for itself; may be
     * none. */
    HouseId leader;
    Fixed strength; /* the Power of its members and their vassals */
} League;

League house_league_against(const State *state, HouseId liege);

/* What a league would fight for under this leader: the throne or freedom if its Head covets one, or
 * if its terms are light already, and otherwise lighter terms. */
WarAim house_aim(const State *state, HouseId leader);

/* The strife in which a House's league threatens it or fights it, or NULL. */
const Strife *league_strife(const State *state, HouseId liege);

/* The strength at which a league would make that threat, or keep it up. */
Fixed league_nerve(const State *state, const Strife *strife);
