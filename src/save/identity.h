/* Which campaign a save belongs to. It is no part of the game's state, and so of no hash. */
#pragma once

#include <stdint.h>

enum { NOT_FORKED = -1 };

typedef struct Identity {
    uint64_t campaign; /* the same in all its saves, and in copies of them */
    int32_t forked;    /* the month in which it left another campaign, or NOT_FORKED */
} Identity;

/* One that no other campaign has. */
Identity identity_new(int32_t forked);
