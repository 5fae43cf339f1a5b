/* What lies ahead of a reign, and how it ended. */
#pragma once

#include "prose/phrase.h"

/* "First Gale in 31 months". */
const char *calendar_outlook(Teller teller);

/* What the viewer must do to win, and by when; or how the reign was judged. */
const char *goal_text(Teller teller);

/* What a Gale is. */
const char *gale_text(void);

/* A vassal's loyalty, and the marks at which its stance would change. */
const char *stance_outlook(Teller teller, HouseId vassal);

/* A vassal's stance, and which way it leans if its loyalty has left that stance's range. */
const char *stance_label(Teller teller, HouseId vassal);

/* "Acclaimed", and a few sentences. */
const char *ending_title(Ending ending);
Phrase ending_story(Teller teller);
/* The event that brought it about, or none. */
EventId ending_cause(Teller teller);

/* For a seat that has had its ending before the others. */
const char *withheld_text(void);
