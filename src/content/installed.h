/* Finding mods on disk by name. Everything returned lies in the arena. */
#pragma once

#include "content/manifest.h"

/* Where mods are installed: the user's folder, then the one beside the base game's. */
Paths installed_homes(Arena *arena, const char *base);

/* The folders of the mods in these homes, by name within each. One hides any with its key in a
 * later home. Among them is whatever else looks meant as a mod, which manifest_read() refuses with
 * the remedy. */
Paths installed_mods(Arena *arena, Paths homes);

/* The mod of this name, however that is typed, in the first folder to have one: `nearby`, unless it
 * is NULL, and then the homes. Failing that, something of the name that looks meant as a mod.
 * Otherwise NULL, and an error that says where it looked, or which two mods the name could mean. */
const char *installed_find(Arena *arena, const char *nearby, Paths homes, const char *name,
                           Error *error);

/* The folder that a player means, who gave that, its manifest, or the name of a mod in these homes.
 */
const char *installed_choose(Arena *arena, Paths homes, const char *choice, Error *error);
