/* SQLite, in memory. Private to this layer.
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
    Bytes mapped;       /* the file, if it was only glanced at */
    const char *source; /* the path that was read, for errors */
    Error *error;
    bool failed;
    int64_t steps_left;
} Database;

void database_create(Database *database, Error *error);

/* Opens an untrusted file for reading, and checks that it is a save of a format that is known. */
void database_open(Database *database, const char *path, Error *error);

/* The same, but reads only those pages of the file that a query needs. */
void database_glance(Database *database, const char *path, Error *error);

void database_write(Database *database, const char *path);

/* Returns whether all went well. An error names the file. */
bool database_close(Database *database);

/* Records a failure: the file is damaged, in this way. */
__attribute__((format(printf, 2, 3))) void database_damaged(Database *database, const char *format,
                                                            ...);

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

/* A hash of every value in the game's own tables. It does not depend on what they mean, so it can
 * be checked before a migration, and other programs may add views or compact the file. */
int64_t database_checksum(Database *database);
