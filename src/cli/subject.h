/* The thing that a command is asked about. */
#pragma once

#include "base/error.h"
#include "prose/phrase.h"

/* `kind` is planet, system, constellation, house, character, project or force, in any letter case.
 */
bool subject_find(const State *state, const char *kind, const char *name, Link *subject,
                  Error *error);
