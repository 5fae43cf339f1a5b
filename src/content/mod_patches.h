/* The patches that mods list in their `Mod` objects. */
#pragma once

#include "nyan/nyan.h"

/* Applies those of the mods with these keys. Patches of patches go first, the deepest before the
 * rest, so that a mod can change what an earlier one does; otherwise they go in the order given. */
bool mod_patches_apply(NyanView *view, Paths keys, Error *error);
