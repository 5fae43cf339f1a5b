/* Matters: when one arises, and how it may be answered. */
#pragma once

#include "rules/orders/check.h"

/* A House's matter of that kind, open or resting; or NULL. */
const Matter *matter_find(const State *state, HouseId house, MatterKindId kind);
int house_open_matters(const State *state, HouseId house);

/* The world that a character's matter is about: the one in their charge, or their House's capital.
 */
PlanetId matter_planet_of(const State *state, CharacterId id);

/* Whether the world is as a matter needs it, and at least two of its answers could be given. */
bool matter_arises(const State *state, const Matter *matter);

/* Of an order to answer an open matter. */
const Answer *answer_of(const State *state, const Order *order);
Price answer_price(const State *state, const Order *order);
Refusal answer_check(const State *state, const Order *order);
