#include "save/rows.h"

#include "base/text.h"
#include "save/save.h"

#include <string.h>

/* Each table is `row_NAME`. Its first column, `n`, is the row's position, and so a register's id.
 * Enumerations and definitions are stored by key, and a reference to nothing as NULL. */

static bool is_stored_as_text(const Field *field)
{
    FieldKind kind = field->type->kind;
    return kind == FIELD_NAME || kind == FIELD_CHOICE || kind == FIELD_DEFINITION;
}

typedef enum Listing { LIST_NAMES, LIST_DECLARATIONS, LIST_PARAMETERS } Listing;

/* Each item follows a comma. */
static const char *list_columns(Arena *arena, const Schema *schema, Listing listing)
{
    Text list = {0};
    EACH(field, schema->fields)
        for (int i = 0; i < field_count(field); i++) {
            if (listing == LIST_PARAMETERS)
                text_append(&list, ", ?");
            else
                text_printf(&list, ", \"%s\"", field_column(field, i).text);
            if (listing == LIST_DECLARATIONS)
                text_append(&list, is_stored_as_text(field) ? " TEXT" : " INTEGER");
        }
    return text_finish(&list, arena);
}

static void bind_value(sqlite3_stmt *insert, int column, const Content *content, const Field *field,
                       const void *row, int index)
{
    const FieldType *type = field->type;
    if (type->kind == FIELD_NAME) {
        sqlite3_bind_text(insert, column, field_name(field, row)->text, -1, SQLITE_STATIC);
        return;
    }
    int64_t value = field_get(field, row, index);
    if (type->kind == FIELD_CHOICE)
        sqlite3_bind_text(insert, column, type->choices->keys[value], -1, SQLITE_STATIC);
    else if (!value && (type->kind == FIELD_ID || type->kind == FIELD_DEFINITION))
        sqlite3_bind_null(insert, column);
    else if (type->kind == FIELD_DEFINITION)
        sqlite3_bind_text(insert, column, content_named(content, type->target, (int32_t)value).key,
                          -1, SQLITE_STATIC);
    else
        sqlite3_bind_int64(insert, column, value);
}

static void write_table(Database *database, const State *state, TableId table)
{
    const Schema *schema = table_schema(table);
    Arena *arena = &database->arena;
    database_run(database,
                 arena_printf(arena, "CREATE TABLE row_%s (n INTEGER PRIMARY KEY%s)", schema->name,
                              list_columns(arena, schema, LIST_DECLARATIONS)));
    sqlite3_stmt *insert = database_prepare(
        database, arena_printf(arena, "INSERT INTO row_%s VALUES (NULL%s)", schema->name,
                               list_columns(arena, schema, LIST_PARAMETERS)));
    for (int32_t n = 1; insert && n <= state_count(state, table); n++) {
        const void *row = state_row(state, table, schema->row_size, n);
        int column = 1;
        EACH(field, schema->fields)
            for (int i = 0; i < field_count(field); i++)
                bind_value(insert, column++, state->content, field, row, i);
        database_insert(database, insert);
    }
    sqlite3_finalize(insert);
}

void rows_write(Database *database, const World *world)
{
    for (TableId table = 0; table < TABLE_COUNT; table++)
        write_table(database, &world->state, table);
}

static void read_text(Database *database, const Content *content, const Field *field, void *row,
                      int index, const char *text)
{
    const FieldType *type = field->type;
    if (type->kind == FIELD_NAME) {
        *(Name *)((char *)row + field->offset) = name_from(text);
    } else if (type->kind == FIELD_CHOICE) {
        field_set(field, row, index, choices_find(type->choices, text));
    } else if (text[0]) {
        int32_t n = content_find(content, type->target, text);
        if (!n && !database->failed) {
            error_set(database->error, "it needs the %s \"%.60s\", which this game's content lacks",
                      field->name, text);
            database->failed = true;
        }
        field_set(field, row, index, n);
    }
}

static void read_number(const Field *field, void *row, int index, int64_t value)
{
    /* Left unknown, a number too wide for its field fails the range check. */
    bool fits = field_size(field) == sizeof value || (value >= INT32_MIN && value <= INT32_MAX);
    field_set(field, row, index, fits ? value : FIXED_UNKNOWN);
}

static void read_table(Database *database, World *world, TableId id)
{
    const Schema *schema = table_schema(id);
    Table *table = &world->state.tables[id];
    sqlite3_stmt *rows = database_prepare(
        database, arena_printf(&database->arena, "SELECT n%s FROM row_%s ORDER BY n",
                               list_columns(&database->arena, schema, LIST_NAMES), schema->name));
    while (database_next(database, rows)) {
        void *row =
            memset(table_insert(table, schema->row_size, table->count, 1), 0, schema->row_size);
        if (sqlite3_column_int64(rows, 0) != table->count ||
            (size_t)table->count * schema->row_size > SAVE_SIZE_LIMIT)
            database_damaged(database, "%s %d is missing", schema->name, table->count);
        int column = 1;
        EACH(field, schema->fields)
            for (int i = 0; i < field_count(field); i++, column++) {
                if (is_stored_as_text(field))
                    read_text(database, world->state.content, field, row, i,
                              database_text(rows, column));
                else
                    read_number(field, row, i, sqlite3_column_int64(rows, column));
            }
    }
    sqlite3_finalize(rows);
}

void rows_read(Database *database, World *world)
{
    for (TableId table = 0; table < TABLE_COUNT; table++)
        read_table(database, world, table);
}
