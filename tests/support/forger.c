#include "support/forger.h"

#include "base/text.h"
#include "save/seal.h"
#include "support/test.h"

#include <string.h>
#include <zlib.h>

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

static int append_row(void *text, int count, char **values, char **names)
{
    (void)names;
    for (int i = 0; i < count; i++)
        text_printf(text, "%s%s", values[i] ? values[i] : "NULL", i + 1 < count ? "|" : "\n");
    return 0;
}

const char *client_ask(Arena *arena, const char *path, const char *sql)
{
    sqlite3 *connection;
    Text rows = {0};
    sqlite3_open(path, &connection);
    if (sqlite3_exec(connection, sql, append_row, &rows, NULL) != SQLITE_OK)
        fail_msg("%s: %s", sql, sqlite3_errmsg(connection));
    sqlite3_close(connection);
    return text_finish(&rows, arena);
}

Bytes fixture_of_format(Arena *arena, int format)
{
    const int room = 4 << 20;
    char *bytes = ARENA_NEW(arena, char, room);
    gzFile packed =
        gzopen(arena_printf(arena, SOURCE_DIR "/tests/save/formats/%d.fealty.gz", format), "rb");
    assert_non_null(packed);
    int size = gzread(packed, bytes, room);
    gzclose(packed);
    assert_in_range(size, 1, room - 1);
    return (Bytes){bytes, (size_t)size};
}
