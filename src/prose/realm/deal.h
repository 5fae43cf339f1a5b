/* Offers between Houses, in words. */
#pragma once

#include "prose/phrase.h"
#include "rules/realm/deal.h"

/* "You will pay 300 crowns"; and all of a deal's, as sentences. */
Phrase clause_phrase(Teller teller, const Deal *deal, const Clause *clause);
Phrase deal_phrase(Teller teller, const Deal *deal);

/* What stands behind a demand or a petition, which is empty for an offer; and that after the terms.
 */
Phrase manner_phrase(Teller teller, const Deal *deal);
Phrase offer_phrase(Teller teller, const Deal *deal);
const char *manner_name(Manner manner);

/* What comes of leaving an offer to the viewer unanswered. */
const char *offer_warning(Teller teller, const Offer *offer);

/* How the other House would answer the viewer's offer. */
Phrase verdict_phrase(Teller teller, const Deal *deal);
