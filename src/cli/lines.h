/* Lines from standard input, however they were typed or saved. */
#pragma once

#include "base/arena.h"

/* The next line, tidied, in the arena; NULL at the end of input. A line too long to be any command
 * is cut short, still too long. */
const char *line_read(Arena *arena);

/* Splits off the first word, and leaves `*rest` at what follows it. */
const char *line_take_word(Arena *arena, const char **rest);
