/* What it would take: the least that a proposer could add to a deal to have it accepted. */
#pragma once

#include "rules/realm/deal.h"

/* What the proposer has to add. */
typedef struct Sweeteners {
    Fixed crowns;  /* in all, with any that the deal gives already */
    bool promises; /* of spoils */
    bool worlds;
    bool ballots;  /* its votes on motions */
    bool is_petty; /* beside crowns and those, it adds only trade rights or a match */
    Fixed dearest; /* unless 0: the most that any one addition may cost it */
    Fixed margin;  /* by which the verdict should pass zero, in case things change */
} Sweeteners;

/* Adds the clauses that cost the proposer least, and asks for fewer crowns if need be. False, with
 * the deal as it was, if nothing that it has would do. The deal must pass deal_check(). */
bool deal_sweeten(const State *state, Deal *deal, Sweeteners sweeteners);
/* All that a House has. */
Sweeteners house_sweeteners(const State *state, HouseId house);
