/* The one-line text form of orders, which the journal, the terminal and the tests share. */
#pragma once

#include "base/error.h"
#include "model/index.h"

enum { ORDER_TEXT_LIMIT = 1000 };

/* The word that ends a seat's turn. It is no order, but stands among them in text. */
#define END_TURN_TEXT "end"

typedef enum Naming {
    NAMING_NAMES, /* for people; a name that would not read back is quoted, or is an id */
    NAMING_IDS,   /* for the journal */
} Naming;

/* How an order refers to a planet, a House or a character. */
const char *row_reference(Arena *arena, const State *state, TableId table, int32_t n,
                          Naming naming);

const char *order_write(Arena *arena, const State *state, const Order *order, Naming naming);

/* Reads an order of `house`, typed or pasted. It may yet be refused: see order_check(). */
bool order_parse(const State *state, HouseId house, const char *text, Order *order, Error *error);

/* A kind's pattern for people to read, such as "issue EDICT on PLANET". */
const char *order_usage(Arena *arena, OrderKind kind);
