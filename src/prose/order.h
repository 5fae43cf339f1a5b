/* Orders, their prices, the reasons for them and the reasons against, in words. */
#pragma once

#include "prose/phrase.h"
#include "rules/orders/check.h"

/* Its name, with the designation that it names if there is one. */
const char *edict_title(Arena *arena, const Content *content, EdictKindId kind,
                        DesignationId designation);

/* "Hold a festival on Galen IV". */
Phrase order_phrase(Teller teller, const Order *order);

/* "1 action point and 240 crowns"; "nothing". */
const char *price_text(Arena *arena, Price price);

Phrase refusal_phrase(Teller teller, const Order *order, Refusal refusal);

/* Why an adviser would give the order. */
Phrase motive_phrase(Teller teller, const Order *order, Motive motive);

/* "2 ADM · 240 crowns · ready in 2 months, for 12". */
const char *issue_terms_text(Teller teller, const Order *order);

/* "8 months left · holds 3 ADM". */
const char *edict_status_text(Teller teller, const Edict *edict);

/* "New Terra lends 6"; empty if none is borrowed. For an order that is carried out from another
 * world, it also tells which, and whether that may refuse. */
const char *loan_text(Teller teller, const PlanetId lender[Tier_COUNT],
                      const int32_t lent[Tier_COUNT]);
const char *issue_loan_text(Teller teller, const Order *order);

/* What could go wrong with an edict there; empty if nothing. */
Phrase issue_risk_phrase(Teller teller, PlanetId id);
