#include "save/database.h"

#include "base/hash.h"
#include "save/save.h"

#include <string.h>
#include <unistd.h>

enum {
    APPLICATION_ID = 0x46454C54, /* "FELT" */
    READ_VERSION_OFFSET = 19,    /* in SQLite's header */
    WRITE_AHEAD_VERSION = 2,
    STEPS_A_CALL = 10000,
    STEPS_A_BYTE = 50, /* far above what reading any sound file takes */
};

void database_damaged(Database *database, const char *format, ...)
{
    if (database->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    error_set(database->error, "it is damaged (%s); load an autosave or another copy",
              arena_vprintf(&database->arena, format, arguments));
    va_end(arguments);
    database->failed = true;
}

static void check(Database *database, int status)
{
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        database_damaged(database, "%s", sqlite3_errmsg(database->connection));
}

static void connect_in_memory(Database *database, Error *error)
{
    *database = (Database){.error = error};
    check(database, sqlite3_open_v2(":memory:", &database->connection,
                                    SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL));
}

void database_create(Database *database, Error *error)
{
    connect_in_memory(database, error);
    database_run(database,
                 arena_printf(&database->arena,
                              "PRAGMA application_id = %d; PRAGMA user_version = %d; BEGIN",
                              APPLICATION_ID, SAVE_FORMAT));
}

static int has_run_too_long(void *context)
{
    Database *database = context;
    database->steps_left -= STEPS_A_CALL;
    return database->steps_left < 0;
}

static void distrust(Database *database, size_t size)
{
    sqlite3 *connection = database->connection;
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
    sqlite3_drop_modules(connection, NULL);
    sqlite3_limit(connection, SQLITE_LIMIT_LENGTH, (int)size);
    sqlite3_limit(connection, SQLITE_LIMIT_ATTACHED, 0);
    database->steps_left = (int64_t)size * STEPS_A_BYTE;
    sqlite3_progress_handler(connection, STEPS_A_CALL, has_run_too_long, database);
    database_run(database, "PRAGMA cell_size_check = ON");
}

static void refuse(Database *database, const char *reason)
{
    if (!database->failed)
        error_set(database->error, "%s", reason);
    database->failed = true;
}

/* The bytes are a private copy of the file. */
static void adopt(Database *database, const char *path, Bytes file)
{
    static const char signature[] = "SQLite format 3";
    database->source = path;
    if (file.size < sizeof signature || memcmp(file.data, signature, sizeof signature) != 0) {
        refuse(database, file.size ? "it is not a Fealty save" : "it is empty");
        return;
    }
    /* Some clients leave a file marked for write-ahead logging, which memory does not support. */
    unsigned char *copy = (unsigned char *)file.data;
    if (file.size > READ_VERSION_OFFSET && copy[READ_VERSION_OFFSET] == WRITE_AHEAD_VERSION)
        copy[READ_VERSION_OFFSET] = 1;
    check(database, sqlite3_deserialize(database->connection, "main", copy, (int64_t)file.size,
                                        (int64_t)file.size, SQLITE_DESERIALIZE_READONLY));
    distrust(database, file.size);

    if (database_number(database, "PRAGMA application_id") != APPLICATION_ID)
        refuse(database, "it is a database, but not a Fealty save");
    int64_t format = database_number(database, "PRAGMA user_version");
    if (format > SAVE_FORMAT)
        refuse(database,
               arena_printf(&database->arena,
                            "it is of format %lld, newer than this game's %d; update Fealty",
                            (long long)format, SAVE_FORMAT));
    else if (format < 1)
        database_damaged(database, "it has no format number");
}

void database_open(Database *database, const char *path, Error *error)
{
    connect_in_memory(database, error);
    Bytes file;
    if (file_read(&database->arena, path, SAVE_SIZE_LIMIT, &file, error))
        adopt(database, path, file);
    else
        database->failed = true;
}

void database_glance(Database *database, const char *path, Error *error)
{
    connect_in_memory(database, error);
    if (file_map(path, SAVE_SIZE_LIMIT, &database->mapped, error))
        adopt(database, path, database->mapped);
    else
        database->failed = true;
}

void database_write(Database *database, const char *path)
{
    database_run(database, "COMMIT");
    if (database->failed)
        return;
    sqlite3_int64 size;
    char *bytes = (char *)sqlite3_serialize(database->connection, "main", &size, 0);
    if (!bytes || size > SAVE_SIZE_LIMIT)
        refuse(database, "the game has outgrown the largest save, 1 GiB");
    else
        database->failed = !file_replace(path, (Bytes){bytes, (size_t)size}, database->error);
    sqlite3_free(bytes);

    /* Another program's leftovers would be replayed into the new file by the next to open it. */
    static const char *const side_files[] = {"-journal", "-wal", "-shm"};
    for (int i = 0; i < COUNT_OF(side_files) && !database->failed; i++)
        unlink(arena_printf(&database->arena, "%s%s", path, side_files[i]));
}

bool database_close(Database *database)
{
    sqlite3_close(database->connection);
    file_unmap(database->mapped);
    arena_free(&database->arena);
    if (database->failed && database->source)
        error_prefix(database->error, "cannot load %s: ", database->source);
    return !database->failed;
}

void database_run(Database *database, const char *sql)
{
    if (!database->failed)
        check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

sqlite3_stmt *database_prepare(Database *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    if (!database->failed)
        check(database, sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL));
    return statement;
}

bool database_next(Database *database, sqlite3_stmt *statement)
{
    if (database->failed)
        return false;
    int status = sqlite3_step(statement);
    check(database, status);
    return status == SQLITE_ROW;
}

void database_insert(Database *database, sqlite3_stmt *statement)
{
    database_next(database, statement);
    sqlite3_reset(statement);
}

int64_t database_number(Database *database, const char *sql)
{
    sqlite3_stmt *statement = database_prepare(database, sql);
    int64_t number = database_next(database, statement) ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return number;
}

const char *database_text(sqlite3_stmt *statement, int column)
{
    const char *text = (const char *)sqlite3_column_text(statement, column);
    return text ? text : "";
}

Bytes database_bytes(sqlite3_stmt *statement, int column)
{
    const char *data = sqlite3_column_blob(statement, column);
    return (Bytes){data, (size_t)sqlite3_column_bytes(statement, column)};
}

static uint64_t hash_table(Database *database, uint64_t hash, const char *table)
{
    char *sql = sqlite3_mprintf("SELECT * FROM \"%w\" ORDER BY rowid", table);
    sqlite3_stmt *rows = database_prepare(database, sql);
    sqlite3_free(sql);
    int columns = sqlite3_column_count(rows);
    for (int i = 0; i < columns; i++)
        hash = hash_string(hash, sqlite3_column_name(rows, i));
    while (database_next(database, rows))
        for (int i = 0; i < columns; i++) {
            sqlite3_value *value = sqlite3_column_value(rows, i);
            int type = sqlite3_value_type(value);
            if (type == SQLITE_INTEGER) {
                hash = hash_number(hash, sqlite3_value_int64(value));
            } else {
                const void *bytes = sqlite3_value_blob(value);
                hash = hash_bytes(hash + (uint64_t)type, bytes, (size_t)sqlite3_value_bytes(value));
            }
        }
    sqlite3_finalize(rows);
    return hash;
}

int64_t database_checksum(Database *database)
{
    uint64_t hash = 0;
    sqlite3_stmt *tables =
        database_prepare(database, "SELECT name FROM sqlite_schema WHERE type = 'table' AND "
                                   "(name GLOB 'row_*' OR name GLOB 'save_*') ORDER BY name");
    while (database_next(database, tables))
        hash = hash_table(database, hash_string(hash, database_text(tables, 0)),
                          database_text(tables, 0));
    sqlite3_finalize(tables);
    return (int64_t)hash;
}
