/* What the people of a settled world are saying: the causes of its support, in their own words. */
#pragma once

#include "prose/phrase.h"

typedef struct Saying {
    const char *words; /* in quotation marks */
    const char *speaker;
    Mood mood;
} Saying;

typedef SPAN(Saying) Sayings;

/* At least one, the loudest first. Of a world whose affairs are hidden, only its general temper. */
Sayings planet_sayings(Teller teller, PlanetId id);
