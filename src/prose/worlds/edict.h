/* The terms of an edict in words: its ADM, its lenders, its time and its risks. */
#pragma once

#include "prose/phrase.h"

/* "2 ADM · 240 crowns · lasts 12 months". */
const char *issue_terms_text(Teller teller, const Order *order);

/* "In force for 8 months · holds 3 ADM". */
const char *edict_status_text(Teller teller, const Edict *edict);

/* "New Terra lends 6"; empty if none is borrowed. For an order that is carried out from another
 * world, it also tells which. */
const char *loan_text(Teller teller, const PlanetId lender[Tier_COUNT],
                      const int32_t lent[Tier_COUNT]);
const char *issue_loan_text(Teller teller, const Order *order);

/* What could go wrong with an edict there; empty if nothing. */
Phrase issue_risk_phrase(Teller teller, PlanetId id);
