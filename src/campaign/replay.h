/* Playing a journal again. Private to this layer. */
#pragma once

#include "base/progress.h"
#include "campaign/turn.h"
#include "save/save.h"

/* Plays the journal's entries from `*next` until the world's month ends or they run out, and moves
 * `*next` past them. After a failure the world is sound, but somewhere within that month. */
bool replay_month(World *world, Council *council, const Journal *journal, int *next, Error *error);

/* Whether the journal, played from its origin, gives the save's world and breaks no invariant. */
bool replay_verify(const Save *save, int threads, Progress progress, int *months, Error *error);
