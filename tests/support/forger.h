/* Does to a save what a stranger might, and makes its seal right again. */
#pragma once

#include "base/file.h"

/* The file after this SQL has run on it, in the arena. `ran` is whether all of it did. */
Bytes forger_edit(Arena *arena, Bytes file, const char *sql, bool *ran);

/* A copy in the arena that passes for undamaged, unless it is too broken to open. */
Bytes forger_stamp(Arena *arena, Bytes file);

/* Runs SQL on a file, as any SQLite client would, and gives its rows: "1|Aurel\n". */
const char *client_ask(Arena *arena, const char *path, const char *sql);

/* The bytes of the save that tools/remake-fixture made in that format. */
Bytes fixture_of_format(Arena *arena, int format);
