/* How a save stores the arguments of events and orders. Private to this layer.
 *
 * A NULL takes a byte, and a row has few of all the arguments that there are. So kinds share the
 * columns `argument_1` and on, and `save_argument` says what each holds for each kind. Migrations
 * know nothing of that: they see a column for each argument's name.
 */
#pragma once

#include "model/table.h"
#include "save/database.h"

/* A table's columns as they are written. A shared one holds fields of any type. */
Columns arguments_shared_columns(Arena *arena, TableId table);

/* Writes `save_argument`. */
void arguments_write_key(Database *database);

bool arguments_are_shared(Database *database);

/* Gives each argument a column of its own name, if they are shared. */
void arguments_spread(Database *database);
