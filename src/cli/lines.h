/* Lines from standard input, however they were typed or saved. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

/* A zeroed one is ready. */
typedef struct LineReader {
    unsigned char bytes[4096];
    int at, end;
    bool has_ended, is_interrupted, is_after_return;
} LineReader;

/* The next line, tidied, in the arena; NULL at the end of input, or when told to leave. */
const char *line_read(LineReader *reader, Arena *arena);

/* Refuses a line that was too long to be read whole. */
bool line_check(const char *line, Error *error);

/* Splits off the first word, and leaves `*rest` at what follows it. */
const char *line_take_word(Arena *arena, const char **rest);
