/* Stats and the terms of their breakdowns, in words. */
#pragma once

#include "prose/phrase.h"
#include "rules/stat.h"

const char *stat_name(Stat stat);

/* "Support is heading for 33%"; "Power: 214". */
const char *stat_headline(Arena *arena, Stat stat, Fixed value);

Phrase term_label(Teller teller, const Term *term);

/* "+9", "× 1.25", "at most 100%". The first term of a breakdown has no sign. */
const char *term_amount(Arena *arena, const Term *term, Unit unit, bool first);

/* Whether a term raises or lowers its stat, and so whether that is welcome. */
Mood term_mood(const Term *term, Stat stat);

/* "Support +6 · Commerce −15% · Goodwill +4". */
const char *effects_summary(Arena *arena, const Content *content, Effects effects,
                            Outcomes outcomes);
