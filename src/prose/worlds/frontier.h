/* What an empty world offers a colony or an expedition, in words. */
#pragma once

#include "prose/phrase.h"
#include "rules/worlds/venture.h"

/* "6.5 years", or "never". */
const char *repayment_text(Arena *arena, const Venture *venture);

/* What a colony would cost, yield and count for. */
const char *venture_text(Arena *arena, const Venture *venture);

/* The lodes that a world is known to have; "" for none. */
const char *lodes_text(Teller teller, PlanetId planet);

/* Which other realm is at work there; empty if none is. */
Phrase race_phrase(Teller teller, PlanetId planet);

/* What surveyors report of a find that waits, or who explored it; empty if none is known. */
Phrase find_phrase(Teller teller, PlanetId planet);

/* The find whose lasting effects a world is known to have; or NULL. */
const Find *planet_explored_find(const State *state, PlanetId planet);
