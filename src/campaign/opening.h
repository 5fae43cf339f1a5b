/* Opening a save in the knowledge of its campaign's others: what has gone further, which file it is
 * played from, and what ironman forbids. */
#pragma once

#include "campaign/save_file.h"
#include "campaign/shelf.h"

/* What came of opening a save. It owns all that it points to. */
typedef struct Opened {
    Campaign *campaign;
    SaveFile file;      /* the save itself or, for one of the shelf's, any that is remembered */
    bool is_from_shelf; /* as shelf_owns() has it */
    bool is_kept;       /* the shelf has all that it holds */
    bool is_substitute; /* ironman has taken a later save in place of the one asked for */

    /* A later save that the player may not know of, or NULL: one of the shelf's after a file, or
     * the file after one of the shelf's. */
    const Shelved *onward;
    Arena arena;
} Opened;

/* Loads a save from anywhere, as campaign_load() does. `root` is the shelf. Free it either way. */
bool opened_load(Opened *opened, const char *root, const char *path, const char *base,
                 Error *error);
void opened_free(Opened *opened);

/* What ironman opens in place of this save: the furthest that goes on from it, while that game is
 * not over. NULL if it may be opened itself. */
Shelved *ironman_substitute(Arena *arena, Shelf shelf, const Shelved *save);

/* Whether this is an ironman game whose turn under way has been ended in a save that loads. */
bool ironman_has_passed(const char *root, const Campaign *campaign, const char *base);
