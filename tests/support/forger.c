#include "support/forger.h"

#include "save/seal.h"

#include <string.h>

Bytes forger_edit(Arena *arena, Bytes file, const char *sql, bool *ran)
{
    sqlite3 *connection;
    sqlite3_int64 size = (sqlite3_int64)file.size;
    sqlite3_open(":memory:", &connection);
    sqlite3_deserialize(connection, "main",
                        memcpy(sqlite3_malloc64(file.size), file.data, file.size), size, size,
                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    *ran = sqlite3_exec(connection, sql, NULL, NULL, NULL) == SQLITE_OK;
    const void *bytes = sqlite3_serialize(connection, "main", &size, SQLITE_SERIALIZE_NOCOPY);
    if (bytes)
        file = (Bytes){arena_copy(arena, bytes, (size_t)size), (size_t)size};
    sqlite3_close(connection);
    return file;
}

Bytes forger_stamp(Arena *arena, Bytes file)
{
    Database database;
    Error error;
    database_open_bytes(&database, file, &error);
    seal_stamp(&database);
    file.data = arena_copy(arena, database.file.data, file.size);
    database_close(&database);
    return file;
}
