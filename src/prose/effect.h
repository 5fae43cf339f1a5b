/* What edicts, projects, designations and structures do, in words. */
#pragma once

#include "prose/phrase.h"

/* "Support +6", and whether a ruler would welcome it. */
typedef struct Consequence {
    const char *text;
    Mood mood;
} Consequence;

typedef SPAN(Consequence) Consequences;

Consequences effects_consequences(Arena *arena, Effects effects);
Consequences designation_consequences(Arena *arena, const Designation *designation, bool secondary);

/* Of an order to issue an edict or commission a project, with any designation that it names. */
Consequences order_consequences(Teller teller, const Order *order);

/* What goodwill is. */
const char *goodwill_text(void);

/* "Support +6 · Commerce −15% · Goodwill +4". */
const char *consequences_text(Arena *arena, Consequences consequences);
const char *effects_text(Arena *arena, Effects effects);
