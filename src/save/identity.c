#include "save/identity.h"

#include <sqlite3.h>

Identity identity_new(int32_t forked)
{
    Identity identity = {.forked = forked};
    sqlite3_randomness(sizeof identity.campaign, &identity.campaign);
    return identity;
}
