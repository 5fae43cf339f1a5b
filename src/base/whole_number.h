/* Whole numbers that people type. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Spaces round it are fine. The error calls it `what`, and states the range. */
bool whole_number_parse(const char *what, const char *text, int64_t least, int64_t most,
                        int64_t *number, Error *error);
