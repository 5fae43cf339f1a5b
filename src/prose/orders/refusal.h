/* Why an order may not be given, in words. */
#pragma once

#include "prose/phrase.h"
#include "rules/orders/check.h"

/* It has no full stop, and is empty for an order that is allowed. */
Phrase refusal_phrase(Teller teller, const Order *order, Refusal refusal);
