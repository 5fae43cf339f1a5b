/* What edicts, projects, designations and structures do, in words. */
#pragma once

#include "prose/phrase.h"

/* "Support +6", and whether a ruler would welcome it. */
typedef struct Consequence {
    const char *text;
    Mood mood;
} Consequence;

typedef SPAN(Consequence) Consequences;

/* "+6", "−15%": an effect without the name of its stat. */
Consequence effect_amount(Arena *arena, Effect effect);
/* Of an outcome on a world, without the effects of any structure or designation that it names. */

Consequences effects_consequences(Arena *arena, Effects effects);
Consequences designation_consequences(Arena *arena, const Designation *designation, bool secondary);

/* Of outcomes that the viewer would bring about for a character and a world; either may be none. */
Consequences outcomes_consequences(Teller teller, Outcomes outcomes, CharacterId character,
                                   PlanetId planet);
/* What an order does that its name does not say, and last what it is likely to do to the vote. */
Consequences order_consequences(Teller teller, const Order *order);

/* What goodwill is. */
const char *goodwill_text(void);

/* "Support +6 · Commerce −15% · Goodwill +4". */
const char *consequences_text(Arena *arena, Consequences consequences);
const char *effects_text(Arena *arena, Effects effects);
