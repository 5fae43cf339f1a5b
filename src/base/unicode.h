/* UTF-8 as people type it: validity, comparison without case, and near misses. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

/* Reads one character and steps past it. An invalid byte gives -1. */
int32_t unicode_next(const char **cursor);

/* Valid UTF-8 without control characters, so safe to show on one line of a terminal. */
bool unicode_is_printable(const char *string);

/* A copy with invalid bytes and control characters, line breaks apart, replaced by U+FFFD. */
char *unicode_printable(Arena *arena, const char *string);

/* A copy without a byte-order mark or outer white space, and with each inner run as one space. */
char *unicode_tidy(Arena *arena, const char *string);

/* A copy for comparing: composed, and in one case. Invalid text is copied as it is. */
char *unicode_fold(Arena *arena, const char *string);

/* Columns that the string takes in a terminal. */
int unicode_width(const char *string);

/* Finds the likeliest intended word. Start with `(Suggestion){.typed = word}`. */
typedef struct Suggestion {
    const char *typed;
    const char *best; /* borrowed; NULL while no candidate is near enough */
    int distance;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *candidate);
