/* A game in one SQLite file. docs/saves.md describes the format. */
#pragma once

#include "base/progress.h"
#include "base/text.h"
#include "save/identity.h"
#include "save/journal.h"

enum { SAVE_FORMAT = 2 };

/* What a file may ask of whoever reads it. A sound one stays far within the last four. */
enum {
    SAVE_SIZE_LIMIT = 1 << 30,
    THUMBNAIL_SIZE_LIMIT = 256 << 10,
    SAVE_GROWTH_LIMIT = 32,   /* bytes of a world in memory, for each in the file */
    PACKED_GROWTH_LIMIT = 64, /* and for each of a keyframe or an encoded snapshot */
    SAVE_READING_SECONDS = 5, /* of processor time, and more as the file's size allows: */
    SAVE_BYTES_READ_A_SECOND = 4 << 20,
};

/* Everything that a save holds. */
typedef struct Save {
    Library *library;
    World *world;
    Journal journal;
    Text thumbnail; /* a PNG file's bytes, or none */
    Identity identity;
    Text additions;   /* what a user has added to the file, as additions.h keeps it */
    int format;       /* these two of the file that it was read from, if any */
    int64_t checksum; /* of the game's tables */
} Save;

/* Writes over that version of the file, as file_replace_version() does. Unless it is done, any file
 * that was at `path` is as it was. `checksum`, which may be NULL, receives the new file's. */
Written save_write(const Save *save, const char *path, FileVersion replaced, Progress progress,
                   int64_t *checksum, Error *error);

/* The same, but only while the file holds the game of `*checksum`, or is gone. The save first takes
 * up whatever a user has added to the file since. */
Written save_write_back(Save *save, const char *path, Progress progress, int64_t *checksum,
                        Error *error);

/* Whether the file is byte for byte as the game wrote it, and so holds nobody else's work. */
bool save_is_untouched(const char *path);

/* Reads a file, which may be anybody's, without changing it. `base` is the base game's folder. On
 * failure `save` is left empty. */
bool save_read(Save *save, const char *path, const char *base, Error *error);

/* False, and nothing changes, if it is larger than THUMBNAIL_SIZE_LIMIT. */
bool save_set_thumbnail(Save *save, Bytes png);

/* One that shares only the library, and so may go to another thread. */
Save save_copy(const Save *save);

/* A copy that begins another campaign, with the journal's first `entries` and no thumbnail. */
Save save_fork(const Save *save, int entries);

void save_free(Save *save);
