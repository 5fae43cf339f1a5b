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

/* A zeroed one is empty and ready. Any function that adds rows may move them all. */
typedef struct Table {
    void *rows;
    int count, capacity;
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

/* Opens a gap of `count` rows, which the caller fills. */
void *table_insert(Table *table, size_t row_size, int position, int count);
void table_remove(Table *table, size_t row_size, Slice slice);
void table_assign(Table *table, const Table *source, size_t row_size);
void table_free(Table *table);
