/* A game's rows as packed tables and back, by their descriptors. It serves keyframes and snapshots
 * alike. Private to this layer and its tests.
 *
 * Tables and columns are named as in a save, and hold what a save's do, or else "unknown". */
#pragma once

#include "model/state.h"
#include "save/packing.h"

/* Adds some rows of a table, as the state knows them. */
void codec_encode(Packer *packer, const State *state, TableId table, Slice slice);

/* Appends the rows to the state's tables, and takes their size from `room`. A table or a column
 * that this game lacks is passed over, and a field that has no column is zero. It checks only that
 * each value fits in its field: the caller checks the rest. */
bool codec_decode(State *state, PackedTables tables, size_t *room, Error *error);

/* Says that bytes cannot be read at all, and gives false. */
bool codec_refuse(Error *error);
