/* The ways in which people spell one name: with or without accents, quotes and Roman numerals. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

/* A copy for comparing loosely: in one case, without accents, apostrophes or quotation marks, with
 * Æ as "ae" and Ł as "l", any dash as a hyphen, and an underscore as a space. */
char *spelling_plain(Arena *arena, const char *string);

/* "Merae 3" for "Merae III", and "Merae 3a" for its moon; the name itself if it has no numeral. A
 * numeral is in capitals, runs from I to XXXIX, and is not the first word. */
const char *spelling_in_digits(Arena *arena, const char *name);

bool spelling_starts_with_quote(const char *string);

/* What a pair of quotation marks of any kind encloses, tidied; otherwise the string itself. */
const char *spelling_unquoted(Arena *arena, const char *string);
