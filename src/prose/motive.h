/* Why an adviser would give an order, in words. */
#pragma once

#include "prose/phrase.h"

Phrase motive_phrase(Teller teller, const Order *order, Motive motive);
