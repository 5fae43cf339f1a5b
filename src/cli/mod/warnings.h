/* What in a mod loads, but does not do what it seems to say. */
#pragma once

#include "cli/mod/patched.h"

/* Prints a warning to standard error for each such thing in the mod with this key, and returns how
 * many there were. */
int warnings_print(const PatchedMods *patched, const char *key, Arena *arena);
