/* Playing a journal again. Private to this layer. */
#pragma once

#include "save/save.h"

/* Whether the journal, played from its origin, gives the save's world and breaks no invariant. */
bool replay_verify(const Save *save, int threads, int *months, Error *error);
