/* Administration: what a world has, what is held, and how more is borrowed. */
#pragma once

#include "rules/tally.h"

/* The government that sits on a world. */
typedef enum CapitalRank { CAPITAL_OF_NOTHING, CAPITAL_OF_PROVINCE, CAPITAL_OF_HOUSE } CapitalRank;

CapitalRank planet_capital_rank(const State *state, PlanetId planet);

Fixed planet_adm(const State *state, PlanetId planet, Breakdown *why);

/* In whole ADM. */
int planet_adm_total(const State *state, PlanetId planet);

/* What is left to a House, once the orders that it has given this month are counted too. */
int planet_adm_free(const State *state, HouseId house, PlanetId planet);

/* The nearest provincial capital in a House's domain that would not refuse it; none if it holds
 * nothing. */
PlanetId house_nearest_capital(const State *state, HouseId house, PlanetId planet);

/* The ADM that a lender gives up for each one that it supplies. */
Fixed loan_rate(const Government *government, Tier tier);

/* Who would supply an edict's ADM. */
typedef struct Loan {
    PlanetId lender[Tier_COUNT];
    int32_t lent[Tier_COUNT];
    int raised; /* less than was asked, if the lenders have too little */
} Loan;

/* Takes what `source` has free, then borrows from the cheapest lenders in the House's domain. */
Loan loan_raise(const State *state, HouseId house, PlanetId source, int adm);

/* What a loan holds of one world's ADM. */
int loan_from(const Loan *loan, PlanetId lender);
