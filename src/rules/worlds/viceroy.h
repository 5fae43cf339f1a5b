/* How a viceroy governs. These decide; the simulation carries out. */
#pragma once

#include "model/index.h"

/* The people whom the viceroy would have in each profession now, as far as there are posts: enough
 * for every need where the ground allows, then what the designations and the viceroy's own temper
 * favour, and the rest in trade. They add up to `population`. */
void viceroy_staffing(const State *state, PlanetId id, int64_t population,
                      int64_t workers[Profession_COUNT]);

typedef struct Undertaking {
    Task task;
    Grounds grounds;
    Profession growing, shrinking;
    StructureId structure;
} Undertaking;

/* The level of industry that would do the most good: a new one or, at the cap, one in place of
 * another. Each brings the industries nearer to a plan that passing troubles do not move, so a
 * steady world never undoes one. */
Undertaking viceroy_next_level(const State *state, PlanetId id);

/* What to build next, of levels and structures. Its task is none if nothing is wanted. */
Undertaking viceroy_next_task(const State *state, PlanetId id);

/* The industry that can best spare a level. The world must have one. */
Profession viceroy_spare_level(const State *state, PlanetId id);

/* Points to add to a tax rate; one at most changes. The customary rates are kept unless the bills
 * need more. */
typedef struct TaxChange {
    Fixed income, corporate;
} TaxChange;

TaxChange viceroy_tax_change(const State *state, PlanetId id);

/* An edict that the viceroy would start unasked, or none. */
EdictKindId viceroy_next_edict(const State *state, PlanetId id);
