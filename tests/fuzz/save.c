/* A libFuzzer target for the loader. An input is a list of edits to a sound save, by SQL and by
 * byte. The seal is then forged, so that damage reaches all that lies behind it. What loads is
 * played. */
#include "fuzz/trial.h"
#include "save/additions.h"
#include "save/contents.h"
#include "save/migration.h"
#include "save/seal.h"
#include "support/forger.h"
#include "support/games.h"

/* A game as a file, and where its values are. */
typedef struct SqlColumn {
    const char *table, *name;
} SqlColumn;

typedef struct Original {
    Bytes file;
    ARRAY(SqlColumn) columns;
    Arena arena;
} Original;

static void list_columns(Original *original, Database *database, const char *table)
{
    sqlite3_stmt *rows =
        database_prepare(database, database_sql(database, "SELECT * FROM %s", table));
    /* The game's rows have far more columns than the rest, which would else be seldom chosen. */
    for (int weight = table[0] == 's' ? 12 : 1; weight > 0; weight--)
        for (int i = 0; i < sqlite3_column_count(rows); i++)
            ARRAY_PUSH(&original->columns,
                       (SqlColumn){arena_string(&original->arena, table),
                                   arena_string(&original->arena, sqlite3_column_name(rows, i))});
    sqlite3_finalize(rows);
}

static const Original *original_of(int which)
{
    static Original originals[TRIAL_GAME_COUNT];
    Original *original = &originals[which];
    if (original->file.size)
        return original;
    Database database;
    Error error;
    database_create(&database, (Bytes){0}, &error);
    contents_write(&database, trial_game(which), UNWATCHED);
    seal_apply(&database);
    EACH(table, database_tables(&database))
        list_columns(original, &database, *table);
    original->file = (Bytes){arena_copy(&original->arena, database.file.data, database.file.size),
                             database.file.size};
    assert_done(database_close(&database), error);
    return original;
}

typedef struct Forgery {
    Text sql;
    ARRAY(uint64_t) pokes; /* a byte, and above it a position */
    bool touches_mods;
    Arena arena;
} Forgery;

static const char *take_blob(Arena *arena, Input *input)
{
    Bytes bytes = input_take_bytes(input);
    Text blob = {0};
    for (size_t i = 0; i < bytes.size; i++)
        text_printf(&blob, "%02x", (unsigned char)bytes.data[i]);
    return arena_printf(arena, "x'%s'", text_finish(&blob, arena));
}

static const char *take_row(Arena *arena, Input *input, const char *table)
{
    return arena_printf(arena, "rowid = 1 + %d %% (SELECT max(count(*), 1) FROM %s)",
                        (int)input_take(input, 2), table);
}

static const char *take_value(Arena *arena, Input *input, SqlColumn column)
{
    switch (input_take(input, 1) % 8) {
    case 0:
        return "NULL";
    case 1:
        return arena_printf(arena, "CAST(%s AS TEXT)", take_blob(arena, input));
    case 2: {
        int at = (int)input_take(input, 2);
        return arena_printf(arena, "substr(\"%s\", 1, %d) || %s || substr(\"%s\", %d)", column.name,
                            at, take_blob(arena, input), column.name, at + 2);
    }
    case 3:
    case 4:
        return arena_printf(arena, "(SELECT \"%s\" FROM %s WHERE %s)", column.name, column.table,
                            take_row(arena, input, column.table));
    default:
        return arena_printf(arena, "%lld",
                            (long long)input_take_number(input, -INT64_MAX, INT64_MAX));
    }
}

static void take_edit(Forgery *forgery, Input *input, const Original *original)
{
    Arena *arena = &forgery->arena;
    uint64_t kind = input_take(input, 1) % 16;
    if (kind < 2) {
        ARRAY_PUSH(&forgery->pokes, input_take(input, 4));
        return;
    }
    SqlColumn column = original->columns.items[input_take(input, 2) % original->columns.count];
    const char *row = kind == 2 ? "true" : take_row(arena, input, column.table);
    forgery->touches_mods |= strcmp(column.table, "save_mod_file") == 0;
    if (kind == 3)
        text_printf(&forgery->sql, "DELETE FROM %s WHERE %s;", column.table, row);
    else if (kind == 4)
        text_printf(&forgery->sql,
                    "CREATE TEMP TABLE copy AS SELECT * FROM %s WHERE %s; UPDATE copy SET n = NULL;"
                    "INSERT INTO %s SELECT * FROM copy; DROP TABLE copy;",
                    column.table, row, column.table);
    else if (kind == 5)
        text_printf(&forgery->sql, "ALTER TABLE %s RENAME \"%s\" TO gone;", column.table,
                    column.name);
    else
        text_printf(&forgery->sql, "UPDATE %s SET \"%s\" = %s WHERE %s;", column.table, column.name,
                    take_value(arena, input, column), row);
}

static Bytes forge(Forgery *forgery, const Original *original)
{
    bool ran;
    Bytes file = forger_edit(&forgery->arena, original->file, text_string(&forgery->sql), &ran);
    EACH(poke, forgery->pokes)
        ((char *)file.data)[(*poke >> 8) % file.size] = (char)*poke;
    return forger_stamp(&forgery->arena, file);
}

/* As save_read(), but it spares loading the same content over and over. */
static bool load(Save *save, Bytes file, Library *unchanged)
{
    Database database;
    Error error;
    database_open_bytes(&database, file, &error);
    *save = (Save){0};
    additions_read(&database, &save->additions);
    seal_check(&database);
    save->library =
        unchanged ? library_share(unchanged) : contents_read_library(&database, BASE_FOLDER);
    if (save->library) {
        migrations_run(migrations_released(), &database, save->library);
        contents_read_game(&database, save);
    }
    if (database.failed)
        save_free(save);
    return database_close(&database);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {data, size};
    int which = trial_choose_game(&input);
    const Original *original = original_of(which);
    Forgery forgery = {0};
    while (input.size)
        take_edit(&forgery, &input, original);

    Save save;
    bool is_pristine = !forgery.sql.length && !forgery.pokes.count;
    if (load(&save, forge(&forgery, original),
             forgery.touches_mods ? NULL : trial_game(which)->library))
        trial_play(save);
    else
        assert_false(is_pristine);
    text_free(&forgery.sql);
    ARRAY_FREE(&forgery.pokes);
    arena_free(&forgery.arena);
    return 0;
}
