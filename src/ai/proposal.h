/* Putting an offer that would be accepted, at the least cost. Private to this layer. */
#pragma once

#include "ai/gatherer.h"
#include "rules/realm/deal.h"

/* `bonus` is what the deal is worth to the House beyond what anyone could see. It makes none to a
 * House that has lately refused it, or that has yet to answer. */
void propose(Gatherer *gatherer, Deal deal, Motive motive, Fixed bonus);
void propose_one(Gatherer *gatherer, HouseId other, Clause clause, Motive motive, Fixed bonus);

/* Points `house` at a few of those Houses, different ones each month. */
#define EACH_COURTED(house, concerns, houses) EACH(house, houses_courted((concerns), (houses)))
HouseIds houses_courted(const Concerns *concerns, HouseIds houses);
