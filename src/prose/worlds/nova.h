/* A nova in words. */
#pragma once

#include "prose/phrase.h"

/* A sentence or two on how it stands; NULL for a star that is no nova. */
const char *nova_outlook(Arena *arena, const State *state, SystemId id);
