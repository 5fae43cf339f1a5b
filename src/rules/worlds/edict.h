/* Edicts: what they take, how fast they go, and who may issue or cancel one. */
#pragma once

#include "rules/orders/check.h"
#include "rules/tally.h"

/* What it takes for a House to issue an edict on a planet. */
typedef struct EdictTerms {
    PlanetId source; /* whose government carries it out; none if it is out of reach */
    int adm;
    Fixed preparation; /* months of work */
} EdictTerms;

EdictTerms edict_terms(const State *state, HouseId house, EdictKindId id, PlanetId planet);

/* The reach that an edict of a House's must have to name this planet. */
Reach planet_reach(const State *state, HouseId house, PlanetId planet);

/* Whether an order to issue it must name a designation. */
bool edict_takes_designation(const EdictKind *kind);

/* Only such an edict makes a world feel that it has not been forgotten. */
bool edict_earns_goodwill(const EdictKind *kind);

/* The months of work that a planet's government does in a month. It also scales the goodwill and
 * goods that an edict brings. */
Fixed planet_pace(const State *state, PlanetId planet, Breakdown *why);

/* Months until an edict is prepared or, once in force, until it lapses. */
int edict_months_left(const State *state, const Edict *edict);

/* The chance that the holder turns a House's edict down, and that the viceroy ignores it. */
Fixed edict_refusal_chance(const State *state, HouseId house, PlanetId planet);
Fixed edict_defiance_chance(const State *state, HouseId house, PlanetId id);

/* The edict of that kind which runs for a planet, from a world of the House's domain; or NULL. */
const Edict *edict_running(const State *state, HouseId house, EdictKindId kind, PlanetId planet);
