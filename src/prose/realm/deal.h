/* What stands between Houses, in words: offers, oaths, pacts, promises, strife and evidence. */
#pragma once

#include "prose/phrase.h"
#include "rules/realm/deal.h"

/* "You will pay 300 crowns"; and all of a deal's, as sentences. */
Phrase clause_phrase(Teller teller, const Deal *deal, const Clause *clause);
Phrase deal_phrase(Teller teller, const Deal *deal);
/* How the other House would answer the viewer's offer. */
Phrase verdict_phrase(Teller teller, const Deal *deal);

/* "Tribute 20% and levy 50%, with protection". */
const char *oath_text(Arena *arena, const House *vassal);
/* "Alliance with House Varga, until May 3055". */
Phrase pact_phrase(Teller teller, const Pact *pact);
Phrase promise_phrase(Teller teller, const Promise *promise);
/* Who will fight whom, for what, when, and at what odds. */
Phrase strife_phrase(Teller teller, const Strife *strife);
Phrase evidence_phrase(Teller teller, const Evidence *evidence);
/* Of a plot that the viewer has ordered. */
Phrase plot_phrase(Teller teller, const Secret *plot);
