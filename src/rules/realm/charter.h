/* Charters and monopolies: trade that a liege has granted to a vassal. */
#pragma once

#include "rules/orders/check.h"
#include "rules/tally.h"

/* That under which the worlds of a House buy and make a good: its own grant, or one from above. */
const Charter *monopoly_over(const State *state, HouseId house, Good good);

/* NULL if nobody has the trade of that settled world. */
const Charter *planet_charter(const State *state, PlanetId planet);

/* Whether it can be granted; and whether one that has been still holds, its term apart. */
RefusalKind charter_check(const State *state, const Charter *charter);
bool charter_stands(const State *state, const Charter *charter);

/* The crowns a month that it would be thought to bring its holder, and the Power. */
Fixed charter_income(const State *state, const Charter *charter);
Fixed charter_power(const State *state, const Charter *charter);

/* Those that a House holds, which are all from its liege. */
#define EACH_CHARTER_HELD(charter, state, id)                                 \
    EACH(charter, charter_between((state), house_get((state), (id))->liege.n, \
                                  house_get((state), (id))->liege.n))         \
        if (SAME(charter->holder, (id)))
