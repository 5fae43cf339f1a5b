#include "save/rows.h"

#include "base/lookup.h"
#include "base/text.h"
#include "save/arguments.h"
#include "save/save.h"

#include <string.h>

/* Each table is `row_NAME`. Its first column, `n`, is the row's position, and so a register's id.
 * Enumerations and definitions are stored by key, and a reference to nothing as NULL. So is an
 * argument that a row's kind lacks. */

typedef enum Listing { LIST_NAMES, LIST_DECLARATIONS, LIST_PARAMETERS } Listing;

/* Each item follows a comma. */
static const char *list_columns(Arena *arena, Columns columns, Listing listing)
{
    Text list = {0};
    EACH(column, columns) {
        if (listing == LIST_PARAMETERS)
            text_append(&list, ", ?");
        else
            text_printf(&list, ", \"%s\"", column->name.text);
        if (listing == LIST_DECLARATIONS && !column->kind)
            text_append(&list, field_is_text(column->field) ? " TEXT" : " INTEGER");
    }
    return text_finish(&list, arena);
}

static void bind_value(sqlite3_stmt *insert, int column, const Content *content, const Field *field,
                       const void *row, int index)
{
    if (!field) {
        sqlite3_bind_null(insert, column);
        return;
    }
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

/* How far a world has been written, in fields. */
typedef struct Writing {
    Progress progress;
    int64_t done, total;
} Writing;

static void note_row(Database *database, Writing *writing, const Schema *schema)
{
    const int parts = 1000;
    writing->done += schema->fields.count;
    if (!progress_report(writing->progress, (int)(writing->done * parts / writing->total), parts))
        database_fail(database, MESSAGE_OF("saving was cancelled"));
}

static void write_table(Database *database, const State *state, TableId table, Writing *writing)
{
    const Schema *schema = table_schema(table);
    Arena *arena = &database->arena;
    Columns columns = arguments_shared_columns(arena, table);
    database_run(database,
                 arena_printf(arena, "CREATE TABLE row_%s (n INTEGER PRIMARY KEY%s)", schema->name,
                              list_columns(arena, columns, LIST_DECLARATIONS)));
    sqlite3_stmt *insert = database_prepare(
        database, arena_printf(arena, "INSERT INTO row_%s VALUES (NULL%s)", schema->name,
                               list_columns(arena, columns, LIST_PARAMETERS)));
    for (int32_t n = 1; !database->failed && n <= state_count(state, table); n++) {
        const void *row = state_row(state, table, schema->row_size, n);
        int at = 1;
        EACH(column, columns)
            bind_value(insert, at++, state->content, column_field(column, row), row, column->index);
        database_insert(database, insert);
        note_row(database, writing, schema);
    }
    sqlite3_finalize(insert);
}

void rows_write(Database *database, const World *world, Progress progress)
{
    Writing writing = {progress};
    for (TableId table = 0; table < TABLE_COUNT; table++)
        writing.total +=
            (int64_t)state_count(&world->state, table) * table_schema(table)->fields.count;
    for (TableId table = 0; table < TABLE_COUNT; table++)
        write_table(database, &world->state, table, &writing);
    arguments_write_key(database);
}

/* One value of each row that is read. */
typedef struct ColumnReader {
    const Column *column;
    const Field *field; /* that holds it in the present row */
    int index;
    bool is_text, is_wide;
    const char *key; /* the last that was read, which the next row often repeats */
    int32_t meaning;
} ColumnReader;

typedef struct Reading {
    Database *database;
    const Content *content;
    size_t room; /* bytes that rows may yet take */
    bool shares_arguments;
} Reading;

/* Notes the key and its meaning in the column. A choice that means nothing fails the range check.
 */
static void look_up(Reading *reading, ColumnReader *column, const char *key)
{
    const FieldType *type = column->field->type;
    if (type->kind == FIELD_CHOICE) {
        column->meaning = choices_find(type->choices, key);
        column->key = column->meaning < 0 ? NULL : type->choices->keys[column->meaning];
        return;
    }
    column->meaning = key[0] ? content_find(reading->content, type->target, key) : 0;
    column->key =
        column->meaning ? content_named(reading->content, type->target, column->meaning).key : "";
    if (key[0] && !column->meaning)
        database_fail(reading->database,
                      MESSAGE_OF("it needs the {kind} \"{key}\", which this game's content lacks",
                                 {"kind", field_key(column->field)}, {"key", name_from(key).text}));
}

static void read_text(Reading *reading, ColumnReader *column, void *row, const char *text)
{
    void *values = (char *)row + column->field->offset;
    if (column->field->type->kind == FIELD_NAME) {
        *(Name *)values = name_from(text);
        return;
    }
    if (!column->key || strcmp(column->key, text) != 0)
        look_up(reading, column, text);
    ((int32_t *)values)[column->index] = column->meaning;
}

static void read_number(const ColumnReader *column, void *row, int64_t value)
{
    void *values = (char *)row + column->field->offset;
    if (column->is_wide)
        ((int64_t *)values)[column->index] = value;
    else /* Left unknown, a number too wide for its field fails the range check. */
        ((int32_t *)values)[column->index] = value == (int32_t)value ? (int32_t)value : UNKNOWN;
}

/* The next row's value is of another field, or of none. */
static void change_field(ColumnReader *reader, const Field *field)
{
    *reader =
        (ColumnReader){reader->column, field, reader->column->index, field && field_is_text(field),
                       field && field_size(field) == sizeof(int64_t)};
}

static void read_table(Reading *reading, TableId id, Table *table)
{
    Database *database = reading->database;
    const Schema *schema = table_schema(id);
    Columns stored = reading->shares_arguments ? arguments_shared_columns(&database->arena, id)
                                               : table_columns(&database->arena, id);
    ARRAY(ColumnReader) columns = {0};
    EACH(column, stored)
        ARRAY_PUSH(&columns, (ColumnReader){column});
    sqlite3_stmt *rows = database_prepare(
        database, arena_printf(&database->arena, "SELECT n%s FROM row_%s NOT INDEXED",
                               list_columns(&database->arena, stored, LIST_NAMES), schema->name));
    while (database_next(database, rows)) {
        void *row =
            memset(table_insert(table, schema->row_size, table->count, 1), 0, schema->row_size);
        if (sqlite3_column_int64(rows, 0) != table->count)
            database_fail_as_damaged(database,
                                     MESSAGE_OF("{table} {id} is missing", {"table", schema->name},
                                                with_number("id", table->count)));
        if (__builtin_sub_overflow(reading->room, schema->row_size, &reading->room))
            database_fail_as_damaged(database, MESSAGE_OF("it has far too many rows for its size"));
        int at = 0;
        EACH(column, columns) {
            at++;
            const Field *field = column_field(column->column, row);
            if (field != column->field)
                change_field(column, field);
            if (column->is_text)
                read_text(reading, column, row, database_text(rows, at));
            else if (column->field)
                read_number(column, row, sqlite3_column_int64(rows, at));
        }
    }
    sqlite3_finalize(rows);
    ARRAY_FREE(&columns);
}

void rows_read(Database *database, World *world)
{
    Reading reading = {database, world->state.content,
                       MIN(database->file.size * SAVE_GROWTH_LIMIT, SAVE_SIZE_LIMIT),
                       arguments_are_shared(database)};
    for (TableId table = 0; table < TABLE_COUNT; table++)
        read_table(&reading, table, &world->state.tables[table]);
}

static const char *initial_value(Database *database, const Field *field)
{
    if (field->type->kind == FIELD_DEFINITION)
        return "NULL";
    if (field->type->kind == FIELD_CHOICE)
        return database_sql(database, "%Q", field->type->choices->keys[field->initial]);
    return field->type->kind == FIELD_NAME
               ? "''"
               : database_sql(database, "%lld", (long long)field->initial);
}

/* A kind may have gained an argument whose column was there already, for other kinds. */
static void complete_argument(Database *database, const char *table, const Column *column)
{
    const Choices *kinds = column->kind->type->choices;
    for (int kind = 0; kind < kinds->count; kind++) {
        const Field *field = column->of_kind[kind];
        /* Any other reads the same from NULL. */
        if (field && (field->initial || field->type->kind == FIELD_CHOICE))
            database_run(
                database,
                database_sql(database,
                             "UPDATE row_%s SET \"%w\" = %s WHERE kind = %Q AND \"%w\" IS NULL",
                             table, column->name.text, initial_value(database, field),
                             kinds->keys[kind], column->name.text));
    }
}

static void complete_table(Database *database, TableId table)
{
    const char *name = table_schema(table)->name;
    database_run(
        database,
        database_sql(database, "CREATE TABLE IF NOT EXISTS row_%s (n INTEGER PRIMARY KEY)", name));
    sqlite3_stmt *all =
        database_prepare(database, database_sql(database, "SELECT * FROM row_%s", name));
    Lookup present = {0};
    for (int i = 0; i < sqlite3_column_count(all); i++)
        lookup_add(&present, arena_string(&database->arena, sqlite3_column_name(all, i)), true);
    sqlite3_finalize(all);
    EACH(column, table_columns(&database->arena, table)) {
        if (!lookup_get(&present, column->name.text, false))
            database_run(
                database,
                database_sql(database, "ALTER TABLE row_%s ADD \"%w\" DEFAULT %s", name,
                             column->name.text,
                             column->kind ? "NULL" : initial_value(database, column->field)));
        if (column->kind)
            complete_argument(database, name, column);
    }
    lookup_free(&present);
}

void rows_complete(Database *database)
{
    for (TableId table = 0; table < TABLE_COUNT; table++)
        complete_table(database, table);
}
