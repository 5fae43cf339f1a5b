#include "save/arguments.h"

#include "base/text.h"

/* An argument with several values keeps its own columns. */
static bool can_share(const Column *column)
{
    return column->kind && !column->field->each;
}

Columns arguments_shared_columns(Arena *arena, TableId table)
{
    const Field *kind = schema_kind(table_schema(table));
    int kinds = kind ? kind->type->choices->count : 0;
    Columns named = table_columns(arena, table);
    ARRAY(Column) list = {0};
    EACH(column, named)
        if (!can_share(column))
            ARRAY_PUSH(&list, *column);

    for (int place = 0;; place++) {
        const Field **of_kind = ARENA_NEW(arena, const Field *, kinds), *any = NULL;
        for (int32_t n = 0; n < kinds; n++) {
            int before = 0;
            EACH(field, kind->arguments(n))
                if (!field->each && before++ == place)
                    any = of_kind[n] = field;
        }
        if (!any)
            break;
        ARRAY_PUSH(&list, (Column){name_from(arena_printf(arena, "argument_%d", place + 1)), any,
                                   .kind = kind, .of_kind = of_kind});
    }
    Columns columns = ARRAY_KEEP(Columns, arena, &list);
    ARRAY_FREE(&list);
    return columns;
}

static void write_meanings(Database *database, sqlite3_stmt *insert, const char *table,
                           const Column *column)
{
    const Choices *kinds = column->kind->type->choices;
    for (int kind = 0; kind < kinds->count; kind++) {
        if (!column->of_kind[kind])
            continue;
        const char *values[] = {table, kinds->keys[kind], field_key(column->of_kind[kind]),
                                column->name.text};
        for (int i = 0; i < COUNT_OF(values); i++)
            sqlite3_bind_text(insert, i + 1, values[i], -1, SQLITE_STATIC);
        database_insert(database, insert);
    }
}

void arguments_write_key(Database *database)
{
    database_run(database,
                 "CREATE TABLE save_argument (owner TEXT, kind TEXT, name TEXT, place TEXT)");
    sqlite3_stmt *insert =
        database_prepare(database, "INSERT INTO save_argument VALUES (?, ?, ?, ?)");
    for (TableId table = 0; table < TABLE_COUNT; table++)
        if (schema_kind(table_schema(table)))
            EACH(column, arguments_shared_columns(&database->arena, table))
                if (can_share(column))
                    write_meanings(database, insert, table_schema(table)->name, column);
    sqlite3_finalize(insert);
}

bool arguments_are_shared(Database *database)
{
    return database_number(database, "SELECT 1 FROM sqlite_schema WHERE name = 'save_argument'");
}

void arguments_spread(Database *database)
{
    if (!arguments_are_shared(database))
        return;
    /* No table can be altered while another is being read, so the steps are gathered first.
     * SQLite's limit on columns bounds how many of them can run. */
    Text steps = {0};
    sqlite3_stmt *rows = database_prepare(
        database, "SELECT printf('ALTER TABLE \"row_%w\" ADD \"%w\"; UPDATE \"row_%w\" SET \"%w\" ="
                  " CASE kind %s END;', owner, name, owner, name,"
                  " group_concat(printf('WHEN %Q THEN \"%w\"', kind, place), ' '))"
                  " FROM save_argument GROUP BY owner, name");
    while (database_next(database, rows))
        text_append(&steps, database_text(rows, 0));
    sqlite3_finalize(rows);
    text_append(&steps, "DROP TABLE save_argument");
    database_run(database, text_finish(&steps, &database->arena));
}
