/* A Milky Way at full scale, generated on demand and never stored. */
#pragma once

#include <stdint.h>

/* The public seed of the sky, from the seed that a player gives. Never negative. */
int64_t cosmos_sky_seed(uint64_t seed);
