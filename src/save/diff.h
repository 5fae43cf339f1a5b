/* What differs between two games, row by row and field by field. */
#pragma once

#include "model/state.h"

/* Rows are by their position from 1, which in a register is the id. Where one game lacks the row,
 * its position is 0 and there is no field. */
typedef struct Difference {
    TableId table;
    int32_t before, after;
    const Field *field;
    int index;
} Difference;

typedef ARRAY(Difference) Differences;

/* Appends those of one table, with each row's together. It covers what state_hash() does, and the
 * two games need not have the same mods. */
void diff_table(const State *before, const State *after, TableId table, Differences *differences);

/* Whether a field is among those by which a list's row is known again in another game. */
bool diff_field_identifies(const Schema *schema, const Field *field);
