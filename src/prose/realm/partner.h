/* Trade between the viewer and another House, and charters, in words. */
#pragma once

#include "prose/effect.h"
#include "rules/realm/partner.h"

/* "Open", "Tariff", "Embargo". */
const char *trade_terms_name(TradeTerms terms);

/* Whether goods can pass, and by what right; then any tariffs and embargoes. */
Phrase partner_terms_phrase(Teller teller, const Partner *partner);
Mood partner_mood(const Partner *partner);

/* What each has that the other lacks, and what is on its way. Empty if there is nothing. */
const char *partner_goods_text(Teller teller, const Partner *partner);

/* "You need it more"; NULL if neither needs the other. */
const char *partner_leverage_text(const Partner *partner);

/* Of an order that sets the terms of trade. */
Consequences trade_consequences(Teller teller, const Order *order);

/* What one that stands brings its holder. */
const char *charter_worth_text(Teller teller, const Charter *charter);

/* Who has it of whom, until when, and what it brings them. */
Phrase charter_phrase(Teller teller, const Charter *charter);

/* Whether the viewer has granted it or holds it, or must buy from its monopolist. */
bool charter_touches(Teller teller, const Charter *charter);
