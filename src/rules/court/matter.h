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

/* Answers go by their words. Both give NULL if the matter has no such answer. */
const Answer *matter_kind_answer(const MatterKind *kind, const char *word);
const Answer *answer_of(const State *state, const Order *order);

/* The order that gives one of a matter's answers. */
Order matter_answer(const Matter *matter, const Answer *answer);
