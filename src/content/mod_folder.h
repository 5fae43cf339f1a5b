/* Telling what on disk is a mod, and what was only meant as one. Everything returned lies in the
 * arena. */
#pragma once

#include "base/file.h"

/* The paths of what is in a folder, hidden files apart, in the order of their bytes. A
 * failure leaves its cause in errno. */
bool mod_folder_list(Arena *arena, const char *folder, Paths *entries, Error *error);

/* The same, with none for what cannot be read as a folder. */
Paths mod_folder_entries(Arena *arena, const char *folder);

/* The path of a folder's mod.nyan, however an editor has spelt that; NULL if it is no mod. */
const char *mod_folder_manifest(Arena *arena, const char *folder);

/* The path with no link or dot in it, or as it is if it leads nowhere. */
const char *mod_folder_real(Arena *arena, const char *folder);

/* The last part of a path. */
const char *mod_folder_name(const char *path);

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
