/* Edicts, and the administration that they hold. */
#pragma once

#include "rules/orders/check.h"
#include "rules/tally.h"

Fixed planet_adm(const State *state, PlanetId id, Breakdown *why);

/* Whole ADM: all that a planet has, and what its running edicts hold. */
int planet_adm_total(const State *state, PlanetId planet);
int planet_adm_held(const State *state, PlanetId planet);

/* What is left to a House, once the orders that it has given this month are counted too. */
int planet_adm_free(const State *state, HouseId house, PlanetId planet);

/* What it takes for a House to issue an edict on a planet. */
typedef struct EdictTerms {
    PlanetId source; /* of the ADM; none for a House with no capital to draw on */
    int adm;
    Fixed preparation; /* months of work */
} EdictTerms;

EdictTerms edict_terms(const State *state, HouseId house, EdictKindId id, PlanetId planet);

/* The months of work that a planet's government does in a month. */
Fixed edict_pace(const State *state, PlanetId source);

/* Months until an edict is prepared or, once in force, until it lapses. */
int edict_months_left(const State *state, const Edict *edict);

/* The chance that the holder turns a House's edict down, and that the viceroy ignores it. */
Fixed edict_refusal_chance(const State *state, HouseId house, PlanetId planet);
Fixed edict_defiance_chance(const State *state, HouseId house, PlanetId id);

/* The running edict that an order to cancel names, or NULL. */
const Edict *edict_named_by(const State *state, const Order *order);

Price issue_price(const State *state, const Order *order);
Refusal issue_check(const State *state, const Order *order);
Refusal cancel_check(const State *state, const Order *order);
