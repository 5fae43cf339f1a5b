/* The first state of a journal of format 1, which does not describe itself. Private to this layer.
 */
#pragma once

#include "base/file.h"
#include "content/library.h"

/* What the migration from format 1 reads, besides a game's rows. */
#define FORMAT_1_EMPTY_JOURNAL                              \
    "CREATE TABLE save_origin (first, fingerprint, state);" \
    "CREATE TABLE save_journal (n, month, house, text)"

/* The same rows as packed tables, in the arena. False if they are garbled, or take more than
 * `room`. The library has the mods that the game was played with. */
bool format_1_repack(Arena *arena, Bytes state, const Library *library, size_t room, Bytes *packed);
