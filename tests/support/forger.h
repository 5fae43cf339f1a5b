/* Does to a save what a stranger might, and makes its seal right again. */
#pragma once

#include "base/file.h"

/* The file after this SQL has run on it, in the arena. `ran` is whether all of it did. */
Bytes forger_edit(Arena *arena, Bytes file, const char *sql, bool *ran);

/* A copy in the arena that passes for undamaged, unless it is too broken to open. */
Bytes forger_stamp(Arena *arena, Bytes file);
