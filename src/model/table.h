/* Tables of rows, and the schemas that describe them. */
#pragma once

#include "base/arena.h"
#include "model/cosmos.h"
#include "model/event.h"
#include "model/history.h"
#include "model/order.h"
#include "model/realm.h"
#include "model/war.h"
#include "model/worlds.h"

typedef struct Schema {
    const char *name;
    size_t row_size;
    Fields fields; /* that every row has */
    Part part;
    bool is_list;
    Sight sight; /* who may know that a row exists */

} Schema;

const Schema *table_schema(TableId table);

/* The field that holds each row's kind, if kinds have arguments; or else NULL. */
static inline const Field *schema_kind(const Schema *schema)
{
    const Field *last = &schema->fields.items[schema->fields.count - 1];
    return last->arguments ? last : NULL;
}

/* The fields that a row has by its kind, beside those of its schema. */
static inline Fields row_arguments(const Schema *schema, const void *row)
{
    const Field *kind = schema_kind(schema);
    return kind ? kind->arguments((int32_t)MAX(field_get(kind, row, 0), -1)) : (Fields){0};
}

/* Points `field` at each that a row has. */
#define EACH_FIELD(field, schema, row)                           \
    for (int field##_part = 0; field##_part < 2; field##_part++) \
        EACH(field, field##_part ? row_arguments((schema), (row)) : (schema)->fields)

/* One value of a table's rows, as a file stores it. Kinds whose fields have the same name share a
 * column, and those fields have the same type. */
typedef struct Column {
    Name name;
    const Field *field; /* any that it holds, for its type */
    int index;
    const Field *kind;           /* NULL if every row has the column */
    const Field *const *of_kind; /* otherwise, by kind: the field, or NULL */
} Column;

typedef SPAN(Column) Columns;

/* The kind comes before any column that depends on it. */
Columns table_columns(Arena *arena, TableId table);

/* The field that holds a column in this row; NULL if its kind has none, or is out of range. */
static inline const Field *column_field(const Column *column, const void *row)
{
    if (!column->kind)
        return column->field;
    int32_t kind = *(const int32_t *)(const void *)((const char *)row + column->kind->offset);
    return kind >= 0 && kind < column->kind->type->choices->count ? column->of_kind[kind] : NULL;
}

/* Where a list's keys stood when it was last signposted: `starts[i]` rows had keys below
 * `first + (i << shift)`. Once they are stale, a search only begins there. */
typedef struct Signposts {
    ARRAY(int32_t) starts;
    int32_t first;
    int shift;
    bool fresh; /* no row has been inserted since, and the last post tells if any was removed */
} Signposts;

/* A zeroed one is empty and ready. Any function that adds rows may move them all. */
typedef struct Table {
    void *rows;
    int count, capacity;
    Signposts signposts;
} Table;

/* Positions from 0: `count` rows from `start`. */
typedef struct Slice {
    int start, count;
} Slice;

static inline void *table_row(const Table *table, size_t row_size, int position)
{
    return (char *)table->rows + (size_t)position * row_size;
}

static inline int signposted(const Signposts *signposts, int64_t key)
{
    int64_t post = MAX(key - signposts->first, 0) >> signposts->shift;
    return signposts->starts.items[MIN(post, signposts->starts.count - 1)];
}

static inline bool table_is_signposted(const Table *table)
{
    const Signposts *signposts = &table->signposts;
    return signposts->fresh && signposts->starts.items[signposts->starts.count - 1] == table->count;
}

Slice table_search(const Table *table, size_t row_size, int32_t low, int32_t high);

/* The rows whose first field is from `low` to `high`, in a table sorted by that field. */
static inline Slice table_between(const Table *table, size_t row_size, int32_t low, int32_t high)
{
    if (!table_is_signposted(table) || table->signposts.shift)
        return table_search(table, row_size, low, high);
    int start = signposted(&table->signposts, low),
        end = signposted(&table->signposts, (int64_t)high + 1);
    return (Slice){start, MAX(end - start, 0)};
}

/* Makes table_between() take constant time, until many rows have come or gone. */
void table_signpost(Table *table, size_t row_size);

/* Opens a gap of `count` rows, which the caller fills. */
void *table_insert(Table *table, size_t row_size, int position, int count);
void table_remove(Table *table, size_t row_size, Slice slice);
void table_assign(Table *table, const Table *source, size_t row_size);
void table_free(Table *table);
