/* A game in one SQLite file. docs/saves.md describes the format. */
#pragma once

#include "save/journal.h"

enum { SAVE_FORMAT = 1, SAVE_SIZE_LIMIT = 1 << 30 };

/* Everything that a save holds. */
typedef struct Save {
    Library *library;
    World *world;
    Journal journal;
} Save;

/* On failure any file that was at `path` is as it was. */
bool save_write(const Save *save, const char *path, Error *error);

/* Reads a file, which may be anybody's, without changing it. `base` is the base game's folder. On
 * failure `save` is left empty. */
bool save_read(Save *save, const char *path, const char *base, Error *error);

void save_free(Save *save);

/* What a list of saves shows. Reading it checks far less than save_read() does. */
typedef struct SaveSummary {
    Name house;
    int month, systems, seats;
    Ending ending;
} SaveSummary;

bool save_summarise(SaveSummary *summary, const char *path, Error *error);
