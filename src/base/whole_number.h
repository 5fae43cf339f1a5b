/* Whole numbers that people type. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Takes it as the game or a person writes it: 1500, 1,500, 1 500, −40 or 12k. What could be a
 * fraction, such as 1,5 or 1.500, is refused. The error calls it `what`, which is a label that
 * needs no translating, and states the range. */
bool whole_number_parse(const char *what, const char *text, int64_t least, int64_t most,
                        int64_t *number, Error *error);
