/* States of a game's past, kept compressed, from which its journal is replayed.
 *
 * A keyframe is in pieces: the fixed tables, the live ones, and each year of the chronicle and of
 * the charts. It shares with the keyframe before it every piece that has not changed. */
#pragma once

#include "base/file.h"
#include "model/world.h"

#include <stdatomic.h>

/* Distant keyframes are thinned to fit in so many bytes, or in so many times the latest one if that
 * is more. */
enum { KEYFRAME_BUDGET = 8 << 20, KEYFRAME_BUDGET_IN_WORLDS = 3, KEYFRAME_LIMIT = 256 };

/* Packed tables, or no bytes for no rows. It never changes, so any thread may share it. */
typedef struct Piece {
    atomic_int other_owners;
    size_t size;
    char bytes[];
} Piece;

Piece *piece_new(Bytes bytes);
Piece *piece_share(Piece *piece);

static inline Bytes piece_bytes(const Piece *piece)
{
    return (Bytes){piece->bytes, piece->size};
}

/* The most that a keyframe of any month has. */
int piece_limit(void);

/* For a stretch of play in which the rules changed. */
#define MIXED_RULES 0

typedef struct Keyframe {
    int month;
    int next;       /* the journal's entry that follows, from 0 */
    int format;     /* of saves, when it was made */
    uint64_t rules; /* a fingerprint of those under which play went on from here */
    ARRAY(Piece *) pieces;
} Keyframe;

typedef ARRAY(uint64_t) RowHashes;

/* In the order of play. A zeroed one is empty and ready. */
typedef struct Keyframes {
    Keyframe *items;
    int count, capacity;
    /* By piece of the latest: a hash of its rows in memory, which spares packing them again. */
    RowHashes sources;
} Keyframes;

/* Adds the latest, in place of any that the same entry follows, and thins the rest to the budget.
 */
void keyframes_add(Keyframes *keyframes, const World *world, int next, uint64_t rules);

/* Drops keyframes until the rest fit, so that the gaps grow with age. It keeps the first, and those
 * of the last year. */
void keyframes_thin(Keyframes *keyframes, size_t budget);

/* Drops those that came after the journal's first `entries`. */
void keyframes_cut(Keyframes *keyframes, int entries);

/* It shares the pieces. */
Keyframes keyframes_copy(const Keyframes *keyframes);
void keyframes_free(Keyframes *keyframes);

/* Whether the keyframe before this one lacks that piece. */
bool keyframes_piece_is_new(const Keyframes *keyframes, int keyframe, int position);

/* Bytes, with each piece counted once. */
size_t keyframes_size(const Keyframes *keyframes);

/* A new world that has passed the invariants, from a keyframe of any format; or NULL. */
World *keyframe_world(const Keyframe *keyframe, const Library *library, Error *error);
