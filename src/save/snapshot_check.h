/* What is true of every snapshot, which one from outside must pass before anything reads it.
 * Private to this layer. */
#pragma once

#include "base/error.h"
#include "model/snapshot.h"

/* Ranges, references, order and unknowns: all that an index and the Houses' rulesets need. */
bool snapshot_check_rows(const State *state, bool all_knowing, Error *error);

/* How the rows bear on one another and on the viewer. It needs the index. */
bool snapshot_check_relations(const Snapshot *snapshot, Error *error);
