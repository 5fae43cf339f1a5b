/* What the names that people give to a mod's folders and files come to in nyan. Everything returned
 * lies in the arena. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

/* Only ASCII letters, digits and underscores, and no digit first. */
bool mod_name_is_plain(const char *name);

/* A plain name gives itself. Any other is made plain, in lower case: "my_mod" for "My Mod". */
const char *mod_name_spelling(Arena *arena, const char *name);

/* The key of a mod in a folder of this name: its spelling, less what a download or a copy adds, as
 * in "my-mod-1.2", "my-mod-main" and "my_mod (1)". */
const char *mod_key_for(Arena *arena, const char *name);

/* Whether a name as someone wrote it means the mod that has this key. */
bool mod_is_called(const char *key, const char *name);

/* "x" for "x.nyan", and for what editors make of that, such as "x.NYAN" and "x.nyan.txt". NULL for
 * any other file. */
const char *mod_name_of_source(Arena *arena, const char *file);

/* "x" for "x.zip", "x.tar.gz" and the like. NULL for any other file. */
const char *mod_name_of_archive(Arena *arena, const char *file);
