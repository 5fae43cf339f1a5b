/* A line that was copied from the game's own output. */
#pragma once

#include "base/arena.h"

/* The line tidied, without what the terminal prints before one, such as "> " or "3 AP> ", and
 * without quotes round the whole of it. */
const char *pasted_line(Arena *arena, const char *line);
