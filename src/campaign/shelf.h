/* A folder of saves: listing it, and naming what goes in it. */
#pragma once

#include "campaign/campaign.h"
#include "save/summary.h"

#include <time.h>

#define SAVE_SUFFIX ".fealty"
#define QUICKSAVE_TITLE "Quicksave"

enum { AUTOSAVE_SLOTS = 3 };

typedef struct Shelved {
    const char *path;
    const char *title;
    const char *damage; /* why it cannot be loaded, or NULL */
    struct timespec written;
    SaveSummary summary;
} Shelved;

typedef SPAN(Shelved) Shelf;

/* Newest first, in the arena. A folder that does not exist is empty. */
Shelf shelf_list(Arena *arena, const char *folder);

/* Where a save with this title goes. Any title works, and none leads out of the folder. */
const char *shelf_path(Arena *arena, const char *folder, const char *title);

/* These create the folder if need be. An autosave replaces the oldest of its slots. They return
 * when the file is written; autosaver.h is for those who cannot wait. */
bool shelf_save(const Campaign *campaign, const char *folder, const char *title, Progress progress,
                Error *error);
bool shelf_autosave(const Campaign *campaign, const char *folder, Error *error);
