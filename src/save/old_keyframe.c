#include "save/old_keyframe.h"

#include "base/text.h"
#include "save/codec.h"
#include "save/format_1.h"
#include "save/migration.h"
#include "save/rows.h"
#include "save/seal.h"

static void bind_cell(sqlite3_stmt *insert, int parameter, PackedColumn *column)
{
    Cell cell = column_take(column);
    column->is_garbled |= cell.kind == CELL_UNKNOWN;
    if (cell.kind == CELL_WORD)
        sqlite3_bind_text(insert, parameter, column_word(column, cell), -1, SQLITE_STATIC);
    else if (cell.kind == CELL_NUMBER)
        sqlite3_bind_int64(insert, parameter, cell.number);
    else
        sqlite3_bind_null(insert, parameter);
}

/* Makes the table, unless an earlier piece has, and gives the statement that adds a row. */
static sqlite3_stmt *prepare_table(Database *database, const PackedTable *table)
{
    Text declarations = {0}, parameters = {0};
    EACH(column, table->columns) {
        text_append(&declarations, database_sql(database, ", \"%w\" %s", column->name,
                                                column->has_words ? "TEXT" : "INTEGER"));
        text_append(&parameters, ", ?");
    }
    database_run(database,
                 database_sql(database,
                              "CREATE TABLE IF NOT EXISTS \"row_%w\" (n INTEGER PRIMARY KEY%s)",
                              table->name, text_finish(&declarations, &database->arena)));
    return database_prepare(database,
                            database_sql(database, "INSERT INTO \"row_%w\" VALUES (NULL%s)",
                                         table->name, text_finish(&parameters, &database->arena)));
}

static void refuse(Database *database)
{
    if (!database->failed)
        database->failed = !codec_refuse(database->error);
}

static void insert_table(Database *database, const PackedTable *table)
{
    int count = table->columns.count;
    PackedColumn *columns =
        arena_copy(&database->arena, table->columns.items, (size_t)count * sizeof *columns);
    sqlite3_stmt *insert = prepare_table(database, table);
    for (int row = 0; row < table->rows && !database->failed; row++) {
        for (int i = 0; i < count; i++)
            bind_cell(insert, i + 1, &columns[i]);
        database_insert(database, insert);
    }
    sqlite3_finalize(insert);
    for (int i = 0; i < count; i++)
        if (columns[i].is_garbled)
            refuse(database);
}

static void insert_piece(Database *database, Bytes packed, size_t *room)
{
    Arena arena = {0};
    PackedTables tables = {0};
    if (packed.size && !packed_read(&arena, packed, room, &tables))
        refuse(database);
    EACH(table, tables)
        insert_table(database, table);
    arena_free(&arena);
}

static void expand(Database *database, const Keyframe *keyframe, const Library *library,
                   size_t room)
{
    /* A word is packed once, but takes its room again in every row that has it. */
    const size_t page_size = 4096;
    database_run(database,
                 database_sql(database, "PRAGMA max_page_count = %d", (int)(room / page_size)));
    if (keyframe->format == 1) {
        Bytes packed;
        if (format_1_repack(&database->arena, piece_bytes(keyframe->pieces.items[0]), library, room,
                            &packed))
            insert_piece(database, packed, &room);
        else
            refuse(database);
        database_run(database, FORMAT_1_EMPTY_JOURNAL);
    } else {
        EACH(piece, keyframe->pieces)
            insert_piece(database, piece_bytes(*piece), &room);
    }
    seal_apply(database);
}

bool old_keyframe_read(World *world, const Keyframe *keyframe, size_t room, Error *error)
{
    Database expanded, opened;
    database_create(&expanded, (Bytes){0}, error);
    expand(&expanded, keyframe, world->state.library, room);
    if (expanded.failed)
        return database_close(&expanded);
    database_open_bytes(&opened, expanded.file, error);
    database_close(&expanded);

    opened.format = keyframe->format;
    migrations_run(migrations_released(), &opened, world->state.library);
    rows_read(&opened, world);
    return database_close(&opened);
}
