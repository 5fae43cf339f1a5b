/* From the mods that a player chose to all that must load, in the order in which they do. */
#pragma once

#include "content/installed.h"
#include "content/library.h"

/* `base` is the base game's folder, and each of `chosen` a folder or the name of an installed mod.
 * A dependency is sought among those, then beside the mod that needs it, then among the installed.
 *
 * The base game comes first. The rest keep the order in which they were chosen, except where a
 * manifest asks for another. The result lies in the arena. */
bool load_order_plan(Arena *arena, const char *base, Paths chosen, Manifests *order, Error *error);

/* Adds the files of each. */
bool load_order_read(Manifests order, Mods *mods, Error *error);

/* The same, into a library of their own. A file such as "x.nyan.txt" may have been renamed to put
 * it aside, so if the mods load only without those, they are left out. */
Library *load_order_open(Manifests order, Error *error);
