/* What names have become, for reading what was written before they changed. */
#pragma once

#include "base/arena.h"
#include "base/array.h"

#include <stdbool.h>

/* Of a folder, a file or an object, with all that is within it; or of a member, which is named
 * after the object that declares it, as in "fleet.hulls.Ship.hull". */
typedef struct NyanRename {
    const char *from, *to;
} NyanRename;

/* The oldest first. */
typedef SPAN(NyanRename) NyanRenames;

/* Whether a full name is `outer` itself, or goes on from it after a dot. */
bool nyan_name_is_within(const char *name, const char *outer);

/* A full name after all of them, in the arena; or `name` itself if none applies. */
const char *nyan_renamed(NyanRenames renames, const char *name, Arena *arena);
