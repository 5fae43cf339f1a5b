/* Putting a campaign's saves on the shelf, and deleting them. */
#pragma once

#include "campaign/campaign.h"
#include "campaign/save_file.h"
#include "campaign/shelf.h"

/* Writes a new file in the campaign's folder, and only then deletes what that replaces, as
 * rotation.h has it. It returns when that is done; autosaver.h is for those who cannot wait.
 * `title` is for a titled save alone. */
bool shelf_save(const char *root, const Campaign *campaign, SaveKind kind, const char *title,
                Progress progress, Error *error);

/* The path of the campaign's newest save of a kind, or NULL. */
const char *shelf_newest(Arena *arena, const char *root, const Campaign *campaign, SaveKind kind);

/* The newest quicksave that lies on the campaign's own line of play, before or after; or NULL. */
const char *shelf_quicksave(Arena *arena, const char *root, const Campaign *campaign);

/* Notes the file that a campaign is played from, for when one of its saves is opened. */
void shelf_remember_file(const char *root, const Campaign *campaign, const SaveFile *file);

/* What was noted in a campaign's folder; no file if that has gone. */
SaveFile shelf_recall_file(Arena *arena, const char *folder);

/* A campaign's folder goes with its last save, unless something else is in it. */
bool shelf_delete_save(const char *path, Error *error);
bool shelf_delete_campaign(const char *folder, Error *error);
