/* Simplex noise in two dimensions, in whole-number arithmetic, so that it is the same everywhere.
 */
#pragma once

#include "base/fixed.h"

/* From about -1 to 1. `x` and `y` are in cells, and it repeats after `period` of them, a power of
 * two from 2 up. */
Fixed noise_simplex(uint64_t seed, Fixed x, Fixed y, int period);
