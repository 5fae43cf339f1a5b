/* What each stat is called, and what it means. */
#pragma once

#include "prose/phrase.h"
#include "rules/stat.h"

const char *stat_name(Stat stat);

/* A sentence on what it measures or decides. */
const char *stat_meaning(Stat stat);

/* "Support is heading for 33%"; "Power: 214". */
const char *stat_headline(Arena *arena, Stat stat, Fixed value);

/* Whether a rise in it is welcome to a ruler. */
Mood stat_mood(Stat stat);
