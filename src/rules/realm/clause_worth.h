/* What one clause of a deal would bring a House or cost it. */
#pragma once

#include "rules/realm/deal.h"

typedef struct ClauseWorth {
    Fixed crowns; /* negative for a cost */
    Fixed chance; /* that the other House keeps its side */
} ClauseWorth;

ClauseWorth clause_worth(const State *state, const Deal *deal, const Clause *clause, HouseId house);
