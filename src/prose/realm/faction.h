/* Factions, in words. */
#pragma once

#include "prose/phrase.h"
#include "rules/realm/faction.h"

/* "House Varga's league". */
const char *faction_title(Teller teller, const Faction *faction);

/* "The throne", or the world that it wants. */
const char *faction_demand(Teller teller, const Faction *faction);

/* When it will strike, in a word or two; and the same with what it waits for. */
const char *faction_date(Teller teller, const Faction *faction);
Phrase faction_outlook(Teller teller, const Faction *faction);

/* What the discontented who are in no league would add to one. Empty if there are none. */
Phrase waverers_phrase(Teller teller, HouseId liege);
