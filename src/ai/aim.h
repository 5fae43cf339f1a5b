/* Which aims a House adopts, and what it does toward those that it holds. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

/* What an order is worth for bringing its aims nearer, if it is given for that motive. */
Fixed aims_served(const Concerns *concerns, const Order *order, Motive motive);

void gather_for_aims(Gatherer *gatherer);
