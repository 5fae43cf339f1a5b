#include "save/seal.h"

#include "base/hash.h"

#include <string.h>

typedef uint64_t Stamp;

static uint64_t hash_table(Database *database, uint64_t hash, const char *table)
{
    sqlite3_stmt *rows = database_prepare(
        database, database_sql(database, "SELECT * FROM \"%w\" NOT INDEXED", table));
    int columns = sqlite3_column_count(rows);
    for (int i = 0; i < columns; i++)
        hash = hash_string(hash, sqlite3_column_name(rows, i));
    while (database_next(database, rows))
        for (int i = 0; i < columns; i++) {
            sqlite3_value *value = sqlite3_column_value(rows, i);
            int type = sqlite3_value_type(value);
            if (type == SQLITE_INTEGER) {
                hash = hash_number(hash, sqlite3_value_int64(value));
            } else if (type == SQLITE_NULL) {
                hash = hash_bytes(hash + SQLITE_NULL, NULL, 0);
            } else {
                const void *bytes = sqlite3_value_blob(value);
                hash = hash_bytes(hash + (uint64_t)type, bytes, (size_t)sqlite3_value_bytes(value));
            }
        }
    sqlite3_finalize(rows);
    return hash;
}

static int64_t checksum(Database *database)
{
    uint64_t hash = 0;
    EACH(table, database_tables(database))
        if (strcmp(*table, "seal") != 0)
            hash = hash_table(database, hash_string(hash, *table), *table);
    return (int64_t)hash;
}

/* SQLite fills a page from its end, so the last value of a table's only row ends that table's page.
 * NULL if that is not within the file. */
static char *find_stamp(Database *database)
{
    int64_t page =
        database_number(database, "SELECT rootpage FROM sqlite_schema WHERE name = 'seal'");
    int64_t page_size = database_number(database, "PRAGMA page_size");
    if (database->failed || page < 1 || page > (int64_t)database->file.size / page_size)
        return NULL;
    return (char *)database->file.data + page * page_size - sizeof(Stamp);
}

static Stamp hash_around(Bytes file, const char *stamp)
{
    size_t before = (size_t)(stamp - file.data);
    return hash_bytes(hash_bytes(0, file.data, before), stamp + sizeof(Stamp),
                      file.size - before - sizeof(Stamp));
}

void seal_apply(Database *database)
{
    database_run(database, database_sql(database,
                                        "CREATE TABLE seal (checksum INTEGER, stamp BLOB);"
                                        "INSERT INTO seal VALUES (%lld, zeroblob(%d))",
                                        (long long)checksum(database), (int)sizeof(Stamp)));
    database_finish(database);
    seal_stamp(database);
}

void seal_stamp(Database *database)
{
    char *stamp = find_stamp(database);
    if (stamp)
        memcpy(stamp, &(Stamp){hash_around(database->file, stamp)}, sizeof(Stamp));
}

int64_t seal_checksum(Database *database)
{
    return database_number(database, "SELECT checksum FROM seal");
}

bool seal_is_stamped(Database *database)
{
    const char *stamp = find_stamp(database);
    return stamp && memcmp(stamp, &(Stamp){hash_around(database->file, stamp)}, sizeof(Stamp)) == 0;
}

void seal_check(Database *database)
{
    if (seal_is_stamped(database))
        return;
    int64_t sealed = seal_checksum(database);
    if (checksum(database) != sealed)
        database_fail_as_damaged(database, MESSAGE_OF("its checksum does not match"));
}
