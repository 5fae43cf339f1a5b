/* The terms of a breakdown, in words. */
#pragma once

#include "prose/stat.h"

Phrase term_label(Teller teller, const Term *term);

/* "+9", "× 1.25", "at most 100%". The first term of a breakdown has no sign. */
const char *term_amount(Arena *arena, const Term *term, Unit unit, bool first);

/* Whether a term is welcome, given how a rise in its figure would be taken. */
Mood term_mood(const Term *term, Mood rise);

/* After the first, the term that adds the most (for a sign of 1) or takes the most away (for -1).
 * NULL if none does. */
const Term *breakdown_heaviest(const Breakdown *why, int sign);
