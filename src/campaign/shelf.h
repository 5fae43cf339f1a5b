/* The player's folder of saves, and listing it. docs/saves.md describes it for players.
 *
 * Each campaign has a folder there, whose name ends in its identity. Each file in that begins with
 * a number from one counter for the whole shelf, so that order never depends on a clock, and no
 * save is ever written over. Any other save in the shelf is loose, and is only listed. */
#pragma once

#include "save/summary.h"

#include <time.h>

#define SAVE_SUFFIX ".fealty"

typedef enum SaveKind {
    SAVE_TITLED,
    SAVE_QUICK,
    SAVE_AUTO,
    SAVE_ASIDE, /* the last autosave of a line of play that was left for another */
    SAVE_KIND_COUNT,
} SaveKind;

typedef struct Shelved {
    const char *path;
    SaveKind kind;
    const char *title; /* printable; empty unless it is titled */
    int64_t number;    /* from the counter; 0 if its name has none */
    time_t written;

    bool is_read;       /* by shelved_read(), which fills in the rest */
    const char *damage; /* why it cannot be loaded, or NULL */
    SaveSummary summary;
} Shelved;

typedef struct ShelfFolder {
    const char *path;
    bool is_campaign; /* or else its saves are loose */
    uint64_t campaign;
    struct {
        Shelved *items;
        int count;
    } saves; /* newest first, and at least one */
} ShelfFolder;

/* Newest first. */
typedef SPAN(ShelfFolder) Shelf;

/* In the arena. It opens no file. A folder that does not exist is empty. */
Shelf shelf_list(Arena *arena, const char *root);

/* What a path says of a save. A name that the game did not give is a title as it stands. */
Shelved shelved_at(Arena *arena, const char *path);

/* Summarises it into the arena, unless that has been done. Returns whether it seems sound. */
bool shelved_read(Arena *arena, Shelved *save);

/* The newest that seems sound, or NULL. */
Shelved *shelf_folder_latest(Arena *arena, const ShelfFolder *folder);

/* NULL if the campaign has no saves. */
const ShelfFolder *shelf_find(Shelf shelf, uint64_t campaign);

/* Whether play went on from one to the other, by turns or by orders. Both have been read. */
bool shelved_goes_on_from(const Shelved *later, const Shelved *earlier);

/* The save that has gone furthest on from this one; NULL if none has. */
Shelved *shelf_continuation(Arena *arena, Shelf shelf, const Shelved *from);

/* Whether a folder's name is that of a campaign's. */
bool shelf_names_campaign(const char *folder);

/* Whether the game alone writes that file: it is on the shelf and has a number, or is a loose
 * autosave or quicksave, as version 1.0 left them. */
bool shelf_owns(const char *root, const char *path);

/* Names for what goes on the shelf. Any House and any title work, and none leads out of it. */
const char *shelf_folder_path(Arena *arena, const char *root, const char *house, uint64_t campaign);
const char *shelf_save_path(Arena *arena, const char *folder, int64_t number, SaveKind kind,
                            const char *title);
