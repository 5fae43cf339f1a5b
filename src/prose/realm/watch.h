/* The Houses that a ruler should keep an eye on, and why in a word or two. */
#pragma once

#include "prose/phrase.h"

typedef struct Watch {
    HouseId house;
    const char *label;
    Mood mood;
    int rank;
} Watch;

typedef SPAN(Watch) Watches;

/* Its liege; those that it fights or is about to; a league against it; the leading candidates; and
 * its vassals, the least content first. */
Watches houses_to_watch(Teller teller);
