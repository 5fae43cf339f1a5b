/* What Houses have agreed, and owe each other. */
#pragma once

#include "model/index.h"

/* NULL if there is none. With `other` none, any of that kind. */
const Pact *pact_find(const State *state, HouseId house, HouseId other, PactKind kind);
int house_pact_count(const State *state, HouseId house, PactKind kind);

/* The first that a House has yet to keep to another, or NULL. */
const Promise *promise_find(const State *state, HouseId house, HouseId other);

/* Whether a marriage joins two Houses. */
bool houses_are_wed(const State *state, HouseId house, HouseId other);
