/* Tables of rows, and the schemas that describe them. */
#pragma once

#include "base/arena.h"
#include "model/cosmos.h"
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
    /* Set where each kind of row has fields of its own: the field that holds the kind, and for each
     * kind all of its fields, which begin with those above. */
    const Field *kind;
    const Fields *fields_of_kind;
} Schema;

const Schema *table_schema(TableId table);

/* All that this row has. One whose kind is out of range has only those that every row has. */
static inline Fields row_fields(const Schema *schema, const void *row)
{
    int64_t kind = schema->kind ? field_get(schema->kind, row, 0) : -1;
    return kind >= 0 && kind < schema->kind->type->choices->count ? schema->fields_of_kind[kind]
                                                                  : schema->fields;
}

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
    int64_t kind = field_get(column->kind, row, 0);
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
