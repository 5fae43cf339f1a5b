/* Wars, revolts and leagues, in words. */
#pragma once

#include "prose/phrase.h"

/* Who will fight whom, for what, when, and at what odds. */
Phrase strife_phrase(Teller teller, const Strife *strife);

/* What a league demands, as a heading: "Lighter terms". */
const char *aim_name(WarAim aim);

/* What a liege would give up by conceding it. */
const char *concession_text(Teller teller, const Strife *strife);
