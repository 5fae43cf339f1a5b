/* What one outcome does, in words. prose/effect.h lists them with the rest. */
#pragma once

#include "prose/effect.h"
#include "rules/stat.h"

/* "Goodwill", "Settlers"; and how its amount is shown. */
const char *change_name(Change change);
Unit change_amount_unit(Change change);

/* As the viewer would bring it about for a character, who may be none. It leaves out the effects of
 * any structure or designation that it names. */
Consequence outcome_consequence(Teller teller, const Outcome *outcome, CharacterId id);

/* With no names in it. `who` stands for the character, as "the viceroy". */
Consequence outcome_consequence_in_general(Teller teller, const Outcome *outcome, const char *who);
