/* Which of a table's rows show, and in what order. */
#pragma once

#include "ui/core/context.h"
#include "ui/table.h"

/* Filters and sorts, unless nothing has changed. `column` counts from 1, and zero does not sort.
 * Equal rows keep the caller's order. */
void row_order_update(RowOrder *order, const UiTableOptions *options, int column, bool descending);
