/* Telling what on disk is a mod, and what was only meant as one. Everything returned lies in the
 * arena. */
#pragma once

#include "base/folder.h"

/* The path of a folder's mod.nyan, however an editor has spelt that; NULL if it is no mod. */
const char *mod_folder_manifest(Arena *arena, const char *folder);

bool mod_folder_is_among(const char *folder, Paths folders);

/* The key of the mod in a folder, or in the one that it links to. */
const char *mod_folder_key(Arena *arena, const char *folder);

/* The mod at this path, or those that unpacking has left in folders below it. With them comes
 * whatever looks meant as a mod but is none, such as an archive. */
Paths mod_folder_candidates(Arena *arena, const char *path);

/* The one mod at or below this path, with no slash at its end. Otherwise NULL, and an error that
 * says how to make it one. */
const char *mod_folder_find(Arena *arena, const char *path, Error *error);

/* Whether a file that is not named as a source seems meant as one, by its name or by its text. */
bool mod_file_is_misnamed(const char *path);
