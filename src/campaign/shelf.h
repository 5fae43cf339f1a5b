/* A folder of saves: listing it, naming what goes in it, and autosaving. */
#pragma once

#include "campaign/campaign.h"
#include "save/save.h"

#include <time.h>

#define SAVE_SUFFIX ".fealty"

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

/* These create the folder if need be. An autosave replaces the oldest of its slots. */
bool shelf_save(const Campaign *campaign, const char *folder, const char *title, Error *error);
bool shelf_autosave(const Campaign *campaign, const char *folder, Error *error);
