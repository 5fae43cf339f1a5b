/* How one House stands with another in trade. */
#pragma once

#include "base/arena.h"
#include "rules/realm/commerce.h"
#include "rules/realm/deal.h"

typedef struct Partner {
    HouseId house;
    Dependence dependence;     /* of the House that asks */
    TradeTerms ours, theirs;   /* as each has set them for the other */
    Barrier barrier;           /* to its selling to the House that asks */
    bool is_connected;         /* their hubs trade */
    int rights_until;          /* the month in which their own trade rights end; 0 for none */
    Fixed inbound[Good_COUNT]; /* now on its way from its domain */
} Partner;

typedef SPAN(Partner) Partners;

Partner house_partner(const State *state, HouseId house, HouseId other);

/* Of the sovereigns, a House's own vassals and its liege's, those with which it has goods to trade
 * or terms in force. Those that matter most to either side come first. */
Partners house_partners(Arena *arena, const State *state, HouseId house);

/* An offer that asks for trade rights, and gives nothing else. */
Deal rights_deal(HouseId house, HouseId other);

/* Whether that offer could be made, and would open the way, lift a tariff or renew the rights. */
bool partner_wants_rights(const State *state, HouseId house, const Partner *partner);

/* The good that a House would gain the most by buying of it; false if it would buy none. */
bool partner_chief_good(const State *state, const Partner *partner, Good *good);
