/* What binds one House to another, in words: oaths, pacts and promises, and what its word is worth.
 */
#pragma once

#include "prose/phrase.h"

/* "Tribute 20% and levy 50%, with protection". */
const char *oath_text(Arena *arena, const House *vassal);

/* Until when an oath binds, and what breaking it would cost. Empty once it no longer does. */
Phrase binding_phrase(Teller teller, HouseId vassal);

/* "Alliance with House Varga, until May 3055". */
Phrase pact_phrase(Teller teller, const Pact *pact);
Phrase promise_phrase(Teller teller, const Promise *promise);

/* A word for a reputation, such as "Honourable". */
const char *reputation_name(const State *state, HouseId house);
Mood reputation_mood(const State *state, HouseId house);
/* That word and its figure, with the crowns that the House is known to hold. */
const char *credit_text(Teller teller, HouseId house);
