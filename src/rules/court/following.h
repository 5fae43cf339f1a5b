/* The following that long service wins, and what a servant comes to want with it. */
#pragma once

#include "rules/tally.h"

/* The House that a character serves in an office or as a project's administrator, or none. */
HouseId character_patron(const State *state, CharacterId id);

/* What their following gains or loses in a month. */
Fixed following_growth(const State *state, CharacterId id);

/* How badly they want their office made hereditary: from none until their following is large, to
 * all. None for no character, for a Head or an heir, and where there is no world to give. */
Fixed character_entitlement(const State *state, CharacterId id);

/* The holding of their patron's that they would have as their own, or none. */
PlanetId character_fief(const State *state, CharacterId id);

/* Their skill in office, to which a following adds. */
int character_skill(const State *state, CharacterId id, Skill skill);
