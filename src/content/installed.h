/* Finding mods on disk by name. Everything returned lies in the arena. */
#pragma once

#include "content/manifest.h"

/* Where mods are installed: the user's folder, then the one beside the base game's. */
Paths installed_homes(Arena *arena, const char *base);

/* The same homes, with one more to look in before them. */
Paths installed_homes_after(Arena *arena, const char *first, Paths homes);

/* The folders of the mods in these homes, by name within each. One hides any of its name in a
 * later home. */
Paths installed_mods(Arena *arena, Paths homes);

/* The folder of the mod in these homes that has this name, in any letter case. Otherwise NULL, and
 * an error that says where it looked, and suggests a near miss. */
const char *installed_find(Arena *arena, Paths homes, const char *name, Error *error);

/* The folder that a player means, who gave either that or the name of a mod in these homes. */
const char *installed_choose(Arena *arena, Paths homes, const char *choice, Error *error);
