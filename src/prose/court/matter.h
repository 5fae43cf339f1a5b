/* Matters in words. */
#pragma once

#include "prose/effect.h"

/* One of the texts of a matter's kind or of its answers, with the names filled in. */
Phrase matter_phrase(Teller teller, const Matter *matter, Template template);
/* "If ignored until May 3051: ...". */
Phrase matter_warning(Teller teller, const Matter *matter);
/* What would come of ignoring it. */
Consequences matter_consequences(Teller teller, const Matter *matter);
/* The order that gives its answer of that number, from 1. */

/* What is before the viewer and has not been answered this month. The soonest matter is first. */
MatterSpan matters_waiting(Teller teller);
OfferSpan offers_waiting(Teller teller);
