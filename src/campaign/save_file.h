/* The file that a campaign was opened from, and writing it back with nobody's work lost. */
#pragma once

#include "campaign/campaign.h"

/* The file as this program last read or wrote it. A zeroed one is no file. */
typedef struct SaveFile {
    char *path;
    int64_t checksum; /* of the game in it */
    uint64_t digest;  /* of its journal */
    int month;
} SaveFile;

/* For a campaign that has just been loaded from that path. */
SaveFile save_file_of(const Campaign *campaign, const char *path);
void save_file_free(SaveFile *file);

/* Whether there is a file, and anything has been played or undone that it lacks. */
bool save_file_is_behind(const SaveFile *file, const Campaign *campaign);

/* If another program has changed the game in the file, that is left alone, and this gives
 * WRITE_FORESTALLED. The campaign has then become a fork, and is saved beside it in a new file,
 * which `file` stands for from now on. `error` says so, and where. */
Written save_file_write(SaveFile *file, Campaign *campaign, Progress progress, Error *error);
