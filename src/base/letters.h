/* UTF-8 letter by letter. A letter is what a reader takes for one: its accents go with it. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

/* The byte offset at which the letter after, or before, the one at `offset` starts. Both stop at
 * the ends of the string. An invalid byte counts as a letter. */
int letters_next(const char *string, int offset);
int letters_previous(const char *string, int offset);

/* Whether a byte offset lies between two letters or digits of one word. It never does in a script
 * such as Chinese or Thai, where a word may begin at any letter. */
bool letters_within_word(const char *string, int offset);

/* With its first letter a capital. */
const char *letters_first_capital(Arena *arena, const char *string);

/* With its first letter small, unless its second is a capital too: "farm world", but "ADM". */
const char *letters_first_small(Arena *arena, const char *string);

/* A copy in capitals. */
char *letters_capitals(Arena *arena, const char *string);
