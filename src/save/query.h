/* Asking a save a question in SQL, which can read it and do nothing else. */
#pragma once

#include "base/file.h"

enum {
    QUERY_MEMORY_LIMIT = 512 << 20, /* bytes, for SQLite's own work */
    QUERY_ANSWER_SIZE_LIMIT = 64 << 20,
    QUERY_CELL_LIMIT = 4000000,
};

typedef enum DatumKind { DATUM_NULL, DATUM_NUMBER, DATUM_TEXT } DatumKind;

/* A number is as JSON writes one, and an infinite one is null. A blob is text, in hexadecimal. Text
 * may hold any bytes but zero. */
typedef struct Datum {
    DatumKind kind;
    const char *text;
} Datum;

typedef struct QueryAnswer {
    Paths columns;      /* no two have one name */
    ARRAY(Datum) cells; /* left to right, and row after row; the caller frees it */
} QueryAnswer;

/* Runs one statement, after checking the save's seal. The answer's text is in the arena.
 *
 * It limits SQLite's memory in the whole process while it runs. It does not limit time, since a
 * single call of an SQL function can take any amount: that needs a process that can be ended. */
bool query_run(Arena *arena, const char *path, const char *sql, QueryAnswer *answer, Error *error);
