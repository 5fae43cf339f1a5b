/* The files of the base game and its mods, held in memory in the order in which they load. */
#pragma once

#include "nyan/nyan.h"

enum { MOD_FILE_COUNT_LIMIT = 4096, MOD_TOTAL_SIZE_LIMIT = 64 << 20, MOD_DEPTH_LIMIT = 16 };

/* A zeroed one is empty and ready. The first mod added is the base game. */
typedef struct Mods {
    ARRAY(const char *) names;
    ARRAY(NyanFile) files; /* each path starts with its mod's name */
    size_t size;
    Arena arena;
} Mods;

/* Adds every .nyan file under a folder that has a mod.nyan. The folder's name is the mod's, and
 * its namespace. Links are not followed, so that a mod reads nothing outside itself. */
bool mods_add_folder(Mods *mods, const char *folder, Error *error);

/* Adds one file, such as "mine/edicts.nyan". The files of one mod must come together. */
bool mods_add_file(Mods *mods, const char *path, const char *shown, Bytes text, Error *error);

bool mods_is_base_file(const Mods *mods, const NyanFile *file);

void mods_free(Mods *mods);
