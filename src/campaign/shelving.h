/* Putting a campaign's saves on the shelf, opening them, and deleting them. */
#pragma once

#include "campaign/campaign.h"
#include "campaign/save_file.h"
#include "campaign/shelf.h"

/* Writes a new file in the campaign's folder, and only then deletes what that replaces: the last
 * quicksave, a save with the same title, or autosaves as rotation.h has it. It returns when that is
 * done; autosaver.h is for those who cannot wait. `title` is for a titled save alone. */
bool shelf_save(const char *root, const Campaign *campaign, SaveKind kind, const char *title,
                Progress progress, Error *error);

/* The path of the campaign's newest save of a kind, or NULL. */
const char *shelf_newest(Arena *arena, const char *root, const Campaign *campaign, SaveKind kind);

/* What ironman opens in place of this save: the furthest that goes on from it, while that game is
 * not over. NULL if it may be opened itself. */
Shelved *shelf_ironman_substitute(Arena *arena, Shelf shelf, const SaveSummary *summary);

/* What came of opening a save. It owns the campaign and the file. */
typedef struct Opened {
    Campaign *campaign;
    bool is_from_shelf;    /* as shelf_owns() has it */
    SaveFile file;         /* that save or, for one of the shelf's, any that is remembered */
    bool is_substitute;    /* ironman has taken a later save in its place */
    const Shelved *onward; /* or else one that goes on from it, in the arena; or NULL */
} Opened;

void opened_free(Opened *opened);

/* Loads a save from anywhere, as campaign_load() does, and looks for later ones on the shelf. */
bool shelf_open(Arena *arena, const char *root, const char *path, const char *base, Opened *opened,
                Error *error);

/* Notes the file that a campaign is played from, for when one of its saves is opened. */
void shelf_remember_file(const char *root, const Campaign *campaign, const SaveFile *file);

/* A campaign's folder goes with its last save, unless something else is in it. */
bool shelf_delete_save(const char *path, Error *error);
bool shelf_delete_campaign(const char *folder, Error *error);
