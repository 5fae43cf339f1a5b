/* What an outcome at court does, in words. prose/effect.h lists them with the others. */
#pragma once

#include "prose/effect.h"

/* As the viewer would bring it about for a character, who may be none. */
Consequence court_consequence(Teller teller, const Outcome *outcome, CharacterId id);
/* With no names in it. `who` stands for the character, as "the viceroy". */
Consequence court_consequence_in_general(Teller teller, const Outcome *outcome, const char *who);
