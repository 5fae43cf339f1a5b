/* What `show` calls the fields of a row. */
#pragma once

#include "base/field.h"
#include "model/ids.h"

/* NULL for one that is not worth a line. One that has no label goes by its key. */
const char *field_label(TableId table, const Field *field);
