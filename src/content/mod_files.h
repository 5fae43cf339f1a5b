/* The files under one mod's folder, and the paths by which the game knows them. */
#pragma once

#include "base/file.h"

enum { MOD_FILE_COUNT_LIMIT = 4096, MOD_DEPTH_LIMIT = 16 };

/* Where a mod keeps its translations. */
#define MOD_CATALOG_FOLDER "po"

typedef enum ModFileKind {
    MOD_FILE_SOURCE,
    MOD_FILE_PICTURE,
    MOD_FILE_CATALOG,  /* a translation */
    MOD_FILE_LEFT_OUT, /* though it seems meant for the game */
} ModFileKind;

typedef struct ModFile {
    ModFileKind kind;
    const char *on_disk;
    const char *path;   /* starts with the mod's key; a source's is one that nyan can load */
    const char *reason; /* why it is left out, and the remedy */
    size_t size;
    bool is_link;
    bool is_loose; /* a source, other than the manifest, whose name does not end in .nyan */
} ModFile;

typedef ARRAY(ModFile) ModFiles;

/* Lists them in the order in which they load, and follows no link. Their texts lie in the arena.
 * The caller frees the array, even if this fails. */
bool mod_files_list(ModFiles *files, const char *folder, const char *key, Arena *arena,
                    Error *error);

/* Whether a path that starts with a mod's key is one such as "fairs/po/de.po". */
bool mod_file_is_catalog(const char *path);
