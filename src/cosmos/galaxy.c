#include "cosmos/galaxy.h"

#include "base/hash.h"

int64_t cosmos_sky_seed(uint64_t seed)
{
    return (int64_t)(hash_string(seed, "sky") >> 1);
}
