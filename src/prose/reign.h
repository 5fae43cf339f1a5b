/* What lies ahead of a reign, and how it ended. */
#pragma once

#include "prose/phrase.h"

/* "First Gale in 31 months". */
const char *calendar_outlook(Teller teller);

/* What the viewer must do to win. */
const char *goal_text(Teller teller);

/* "Acclaimed", and a few sentences. */
const char *ending_title(Ending ending);
Phrase ending_story(Teller teller);
