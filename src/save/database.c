#include "save/database.h"

#include "base/clock.h"
#include "save/save.h"

#include <string.h>

enum {
    APPLICATION_ID = 0x46454C54, /* "FELT" */
    VERSIONS_OFFSET = 18,        /* in SQLite's header: a byte for writing, and one for reading */
    WRITE_AHEAD_VERSION = 2,
    STEPS_A_CALL = 500,
    STATEMENT_SIZE_LIMIT = 100000,
    TABLE_LIMIT = 500,
};

void database_fail(Database *database, Message message)
{
    if (!database->failed)
        error_say(database->error, message);
    database->failed = true;
}

void database_fail_because(Database *database, const char *cause)
{
    database_fail(database, MESSAGE_OF("it is damaged ({cause}); load an autosave or another copy",
                                       {"cause", cause}));
}

void database_fail_as_damaged(Database *database, Message cause)
{
    database_fail_because(database, message_format(&database->arena, cause));
}

static void check(Database *database, int status)
{
    if (status == SQLITE_INTERRUPT)
        database_fail_as_damaged(database, MESSAGE_OF("reading it takes far too long"));
    else if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        database_fail_because(database, sqlite3_errmsg(database->connection));
}

static void connect_in_memory(Database *database)
{
    check(database, sqlite3_open_v2(":memory:", &database->connection,
                                    SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL));
    database_run(database, "PRAGMA temp_store = MEMORY");
}

void database_finish(Database *database)
{
    database_run(database, "COMMIT");
    if (database->failed)
        return;
    sqlite3_int64 size;
    database->serialized = sqlite3_serialize(database->connection, "main", &size, 0);
    if (!database->serialized || size > SAVE_SIZE_LIMIT)
        database_fail(database, MESSAGE_OF("the game has outgrown the largest save, {limit} MiB",
                                           with_number("limit", SAVE_SIZE_LIMIT >> 20)));
    else
        database->file = (Bytes){database->serialized, (size_t)size};
}

static int is_overdue(void *context)
{
    Database *database = context;
    double now = clock_thread_seconds();
    database->seconds_left -= now - database->mark;
    database->mark = now;
    return database->seconds_left < 0;
}

void database_limit_time(Database *database, double seconds)
{
    database->seconds_left = seconds;
    sqlite3_progress_handler(database->connection, STEPS_A_CALL, is_overdue, database);
}

static void run_nothing_of_the_files(Database *database)
{
    sqlite3 *connection = database->connection;
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
    sqlite3_drop_modules(connection, NULL);
    database_run(database, "PRAGMA cell_size_check = ON");
}

static void distrust(Database *database)
{
    sqlite3 *connection = database->connection;
    run_nothing_of_the_files(database);
    sqlite3_limit(connection, SQLITE_LIMIT_LENGTH,
                  (int)MAX(database->file.size, STATEMENT_SIZE_LIMIT));
    sqlite3_limit(connection, SQLITE_LIMIT_SQL_LENGTH, STATEMENT_SIZE_LIMIT);
    database_limit_time(database, database->seconds_left);
}

static void start_from(Database *database, Bytes file)
{
    int64_t size = (int64_t)file.size;
    unsigned char *copy = sqlite3_malloc64(file.size);
    run_nothing_of_the_files(database);
    check(database,
          copy ? sqlite3_deserialize(database->connection, "main",
                                     memcpy(copy, file.data, file.size), size, size,
                                     SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE)
               : SQLITE_NOMEM);
}

void database_create(Database *database, Bytes start, Error *error)
{
    *database = (Database){.format = SAVE_FORMAT, .error = error};
    connect_in_memory(database);
    if (start.size)
        start_from(database, start);
    database_run(database,
                 database_sql(database,
                              "PRAGMA application_id = %d; PRAGMA user_version = %d; BEGIN",
                              APPLICATION_ID, SAVE_FORMAT));
}

static void mount(Database *database, const char *schema)
{
    int64_t size = (int64_t)database->file.size;
    if (!database->failed)
        check(database, sqlite3_deserialize(database->connection, schema,
                                            (unsigned char *)database->file.data, size, size,
                                            SQLITE_DESERIALIZE_READONLY));
}

static void check_format(Database *database)
{
    if (database_number(database, "PRAGMA application_id") != APPLICATION_ID)
        database_fail(database, MESSAGE_OF("it is a database, but not a Fealty save"));
    database->format = (int)database_number(database, "PRAGMA user_version");
    if (database->format > SAVE_FORMAT)
        database_fail(
            database,
            MESSAGE_OF("it is of format {format}, newer than this game's {ours}; update Fealty",
                       with_number("format", database->format), with_number("ours", SAVE_FORMAT)));
    else if (database->format < 1)
        database_fail_as_damaged(database, MESSAGE_OF("it has no format number"));
}

/* A computed column would run the file's own SQL at every row, and a default would make much of
 * little. */
static void check_columns_are_plain(Database *database, const char *table)
{
    enum { DEFAULT_VALUE = 4, HIDDEN = 6 };
    sqlite3_stmt *columns =
        database_prepare(database, database_sql(database, "PRAGMA table_xinfo(%Q)", table));
    while (database_next(database, columns))
        if (sqlite3_column_type(columns, DEFAULT_VALUE) != SQLITE_NULL ||
            sqlite3_column_int(columns, HIDDEN))
            database_fail_as_damaged(
                database, MESSAGE_OF("{table} has a column that is not stored", {"table", table}));
    sqlite3_finalize(columns);
}

static void adopt(Database *database)
{
    static const char signature[] = VERBATIM("SQLite format 3");
    Bytes file = database->file;
    if (file.size < sizeof signature || memcmp(file.data, signature, sizeof signature) != 0) {
        database_fail(database,
                      MESSAGE_OF(file.size ? N_("it is not a Fealty save") : N_("it is empty")));
        return;
    }
    /* Some clients leave a file marked for write-ahead logging, which memory does not support. */
    database->has_log =
        file.size > VERSIONS_OFFSET + 1 && file.data[VERSIONS_OFFSET + 1] == WRITE_AHEAD_VERSION;
    if (database->has_log)
        memset((char *)file.data + VERSIONS_OFFSET, 1, 2);

    /* Pages that lead to one another many times over can make a small file all but endless. */
    database->seconds_left = SAVE_READING_SECONDS + (double)file.size / SAVE_BYTES_READ_A_SECOND;
    connect_in_memory(database);
    distrust(database);
    mount(database, "main");
    check_format(database);
    EACH(table, database_tables(database))
        check_columns_are_plain(database, *table);
}

static void adopt_if_read(Database *database, const char *path, bool read)
{
    database->failed = !read;
    if (!read)
        return;
    database->source = path;
    adopt(database);
}

void database_open(Database *database, const char *path, Error *error)
{
    *database = (Database){.error = error};
    adopt_if_read(database, path,
                  file_read(&database->arena, path, SAVE_SIZE_LIMIT, &database->file, error));
}

void database_glance(Database *database, const char *path, Error *error)
{
    *database = (Database){.is_mapped = true, .error = error};
    adopt_if_read(database, path, file_map(path, SAVE_SIZE_LIMIT, &database->file, error));
}

void database_open_bytes(Database *database, Bytes file, Error *error)
{
    *database = (Database){.error = error};
    database->file = (Bytes){arena_copy(&database->arena, file.data, file.size), file.size};
    adopt(database);
}

void database_thaw(Database *database)
{
    Paths tables = database_tables(database);
    if (database->failed)
        return;
    sqlite3_close(database->connection);
    connect_in_memory(database);
    distrust(database);
    database_run(database, "ATTACH ':memory:' AS file");
    mount(database, "file");
    EACH(table, tables)
        database_run(
            database,
            database_sql(database,
                         "CREATE TABLE main.\"%w\" AS SELECT * FROM file.\"%w\" NOT INDEXED",
                         *table, *table));
    database_run(database, "DETACH file");
}

bool database_close(Database *database)
{
    sqlite3_close(database->connection);
    sqlite3_free(database->serialized);
    if (database->is_mapped)
        file_unmap(database->file);
    arena_free(&database->arena);
    if (database->failed && database->source)
        FAIL(database->error, "cannot load {path}: {cause}", {"path", database->source},
             {"cause", database->error->message});
    return !database->failed;
}

void database_run(Database *database, const char *sql)
{
    database->mark = clock_thread_seconds();
    if (!database->failed)
        check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

sqlite3_stmt *database_prepare(Database *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    database->mark = clock_thread_seconds();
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
    return (Bytes){data ? data : "", (size_t)sqlite3_column_bytes(statement, column)};
}

const char *database_sql(Database *database, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *written = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    const char *sql = arena_string(&database->arena, written ? written : "");
    sqlite3_free(written);
    return sql;
}

/* SQLite takes names in any letter case. */
bool database_owns_table(const char *name)
{
    static const char *const others[] = {
        "save_argument", "save_campaign", "save_journal", "save_keyframe",  "save_mod_file",
        "save_origin",   "save_patch",    "save_piece",   "save_thumbnail", "seal"};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (!sqlite3_stricmp(name, others[i]))
            return true;
    for (TableId table = 0; table < TABLE_COUNT; table++)
        if (!sqlite3_strnicmp(name, "row_", 4) &&
            !sqlite3_stricmp(name + 4, table_schema(table)->name))
            return true;
    return false;
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Paths database_tables(Database *database)
{
    const char **names = ARENA_NEW(&database->arena, const char *, TABLE_LIMIT);
    int count = 0;
    sqlite3_stmt *entries = database_prepare(database, "SELECT type, name FROM sqlite_schema");
    while (database_next(database, entries)) {
        if (sqlite3_stricmp(database_text(entries, 0), "table") ||
            !database_owns_table(database_text(entries, 1)))
            continue;
        if (count == TABLE_LIMIT)
            database_fail_as_damaged(database, MESSAGE_OF("it has too many tables"));
        else
            names[count++] = arena_string(&database->arena, database_text(entries, 1));
    }
    sqlite3_finalize(entries);
    array_sort(names, count, sizeof *names, by_bytes);
    return (Paths){names, count};
}
