/* What each stat can come to, and whose effects change it, for telling a modder. The formulas
 * decide both, and a test holds these to them. */
#pragma once

#include "content/vocabulary.h"

typedef struct StatRange {
    Fixed least, most; /* -FIXED_MAX and FIXED_MAX where there is no end to speak of */
    bool is_whole;
} StatRange;

StatRange stat_range(Stat stat);

/* All that rules/tally.c gathers effects from. */
typedef enum EffectSource {
    SOURCE_EDICT,
    SOURCE_GALE,
    SOURCE_DESIGNATION,
    SOURCE_STRUCTURE,
    SOURCE_STAR_TRAIT,
    SOURCE_MOON_TRAIT,
    SOURCE_TRAIT,
    SOURCE_PRACTICE,
    SOURCE_COUNT,
} EffectSource;

bool stat_heeds(Stat stat, EffectSource source);
