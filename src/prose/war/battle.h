/* Battles in words. */
#pragma once

#include "prose/phrase.h"

/* "The battle of Vesta". */
const char *battle_title(Arena *arena, const State *state, const Battle *battle);

/* "House Varga", or "Pirates". */
const char *battle_side_name(Arena *arena, const State *state, const Battle *battle, Side side);

/* Who won, in how many rounds, at what cost, and what decided it. For one that waits, how it
 * stands. */
Phrase battle_verdict(Teller teller, BattleId id);
