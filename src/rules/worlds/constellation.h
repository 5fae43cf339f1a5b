/* The stars of a constellation. */
#pragma once

#include "base/arena.h"
#include "model/index.h"

/* In the order of their ids. It looks through the whole map. */
SystemIds constellation_systems(Arena *arena, const State *state, ConstellationId id);
