/* What an order is likely to do to its giver's votes for the crown. */
#pragma once

#include "rules/diet/poll.h"

/* At its height, if it is carried out as it was meant; a war's is weighed by its odds. */
Fixed order_votes(const Poll *poll, const Order *order);

/* What winning a war against another realm would bring. */
Fixed votes_by_war(const Poll *poll, const Strife *strife);
