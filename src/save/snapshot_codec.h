/* A snapshot as bytes, to be sent to whoever plays that seat. */
#pragma once

#include "base/error.h"
#include "base/file.h"
#include "model/snapshot.h"

/* In the arena. They hold only what the snapshot knows. */
Bytes snapshot_encode(Arena *arena, const Snapshot *snapshot);

/* A snapshot with a layer of its own. It must stay where it is, and be freed before the library. A
 * zeroed one is empty. */
typedef struct DecodedSnapshot {
    PublicLayer layer;
    Snapshot snapshot;
} DecodedSnapshot;

/* Replaces what it held with what anybody's bytes give. On failure it is left empty. */
bool snapshot_decode(DecodedSnapshot *decoded, Bytes bytes, const Library *library, Error *error);
void decoded_snapshot_free(DecodedSnapshot *decoded);
