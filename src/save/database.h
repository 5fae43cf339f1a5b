/* SQLite, in memory. Private to this layer and its tests.
 *
 * A save is built in memory and written as bytes, and read as bytes into memory. SQLite never sees
 * its path, so it leaves no side file, takes no lock and mistakes no name for a URI.
 */
#pragma once

#include "base/file.h"

#include <sqlite3.h>
#include <stdint.h>

/* After the first failure every call does nothing, and `error` says what went wrong. */
typedef struct Database {
    sqlite3 *connection;
    Arena arena;
    Bytes file;         /* a private copy, once it has been opened or finished */
    void *serialized;   /* `file`, if SQLite made it */
    bool is_mapped;     /* whether `file` is */
    bool has_log;       /* whether a client has left it marked for write-ahead logging */
    const char *source; /* the path that was read, for errors */
    int format;
    double seconds_left; /* of processor time, for all its statements */
    double mark;         /* when that was last reckoned */
    Error *error;
    bool failed;
} Database;

/* One to write: a copy of the file in `start`, whose views and triggers are never run, or with no
 * bytes there, an empty one. */
void database_create(Database *database, Bytes start, Error *error);

/* Stops its statements once they have had so much processor time in all. */
void database_limit_time(Database *database, double seconds);

/* Ends what database_create() began, and fills `file`. */
void database_finish(Database *database);

/* Opens an untrusted file for reading, and checks that it is a save of a format that is known. */
void database_open(Database *database, const char *path, Error *error);

/* The same, but reads only those pages of the file that a query needs. */
void database_glance(Database *database, const char *path, Error *error);

/* The same, for a file's contents, of which it takes a copy. */
void database_open_bytes(Database *database, Bytes file, Error *error);

/* Makes one that was opened writable. Only the game's own tables are kept, and only their values.
 */
void database_thaw(Database *database);

/* Returns whether all went well. An error names the file. */
bool database_close(Database *database);

/* These record a failure, unless there has been one: in these words, as this kind of damage, or as
 * damage that is already in words. */
void database_fail(Database *database, Message message);
void database_fail_as_damaged(Database *database, Message cause);
void database_fail_because(Database *database, const char *cause);

void database_run(Database *database, const char *sql);

/* NULL after a failure, which the two functions below, and SQLite's own, accept. */
sqlite3_stmt *database_prepare(Database *database, const char *sql);

/* True if there is a row to read. */
bool database_next(Database *database, sqlite3_stmt *statement);

/* Runs a statement with the values bound to it, and readies it for more. */
void database_insert(Database *database, sqlite3_stmt *statement);

/* The first value that a query gives, or 0. */
int64_t database_number(Database *database, const char *sql);

/* A column of the present row, which is empty if it is NULL. Valid until the next row. */
const char *database_text(sqlite3_stmt *statement, int column);
Bytes database_bytes(sqlite3_stmt *statement, int column);

/* SQL in the arena, by the formats of sqlite3_mprintf(). */
const char *database_sql(Database *database, const char *format, ...);

/* Whether a table of this name is the game's own, in any format. */
bool database_owns_table(const char *name);

/* The names of those that it has, sorted. */
Paths database_tables(Database *database);
