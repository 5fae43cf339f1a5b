/* What is true of every sound world. A loaded save must pass before any rule reads it. */
#pragma once

#include "base/error.h"
#include "model/world.h"

/* Checks a world whose rows came from outside, and builds its index once that is safe. */
bool world_admit(World *world, Error *error);

/* Whether a field that is no name may hold the value: a reference must lead somewhere. */
bool value_is_in_range(const State *state, const Field *field, int64_t value);
