/* Tables of rows, and the schemas that describe them. */
#pragma once

#include "model/cosmos.h"
#include "model/history.h"
#include "model/order.h"
#include "model/realm.h"
#include "model/war.h"
#include "model/worlds.h"

typedef struct Schema {
    const char *name;
    size_t row_size;
    SPAN(Field) fields;
    Part part;
    bool is_list;
    Sight sight; /* who may know that a row exists */
} Schema;

const Schema *table_schema(TableId table);

/* Where a list's keys stood when it was last signposted: `starts[i]` rows had keys below
 * `first + (i << shift)`. A search only begins there, so stale ones cost time and nothing else. */
typedef struct Signposts {
    ARRAY(int32_t) starts;
    int32_t first;
    int shift;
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

/* The rows whose first field is from `low` to `high`, in a table sorted by that field. */
Slice table_between(const Table *table, size_t row_size, int32_t low, int32_t high);

/* Makes table_between() take constant time, until many rows have come or gone. */
void table_signpost(Table *table, size_t row_size);

/* Opens a gap of `count` rows, which the caller fills. */
void *table_insert(Table *table, size_t row_size, int position, int count);
void table_remove(Table *table, size_t row_size, Slice slice);
void table_assign(Table *table, const Table *source, size_t row_size);
void table_free(Table *table);
