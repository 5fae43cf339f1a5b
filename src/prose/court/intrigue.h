/* Evidence, plots and suspects, in words. */
#pragma once

#include "prose/phrase.h"

Phrase evidence_phrase(Teller teller, const Evidence *evidence);

/* Of a plot that the viewer has ordered. */
Phrase plot_phrase(Teller teller, const Secret *plot);

/* Who may be behind a plot that is whispered of. */
Phrase suspects_phrase(Teller teller, const Event *whispers);
