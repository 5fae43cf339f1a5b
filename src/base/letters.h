/* UTF-8 letter by letter. A letter is what a reader takes for one: its accents go with it. */
#pragma once

#include "base/arena.h"

/* The byte offset at which the letter after, or before, the one at `offset` starts. Both stop at
 * the ends of the string. An invalid byte counts as a letter. */
int letters_next(const char *string, int offset);
int letters_previous(const char *string, int offset);

/* A copy in capitals. */
char *letters_capitals(Arena *arena, const char *string);
