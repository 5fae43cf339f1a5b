/* What a settled world takes in taxes and pays in bills, in a month. */
#pragma once

#include "rules/tally.h"

/* The rates on wages and on companies. The viceroy sets them, and effects move them from there. */
Fixed planet_tax_rate(const State *state, PlanetId planet, Breakdown *why);
Fixed planet_corporate_tax(const State *state, PlanetId planet, Breakdown *why);

/* Crowns for its industries and structures. */
Fixed planet_upkeep(const State *state, PlanetId planet, Breakdown *why);

/* The share of its taxes that the viceroy pockets. */
Fixed planet_graft(const State *state, PlanetId planet, Breakdown *why);

/* The wages of all its people. */
Fixed planet_earnings(const State *state, PlanetId planet);

/* Its sources and sinks, before any trade or dues. Bills are negative. */
typedef struct Budget {
    Fixed entries[Entry_COUNT];
    Fixed earnings, profits; /* on which the two taxes fall */
} Budget;

Budget planet_budget(const State *state, PlanetId planet);

/* The sum of the budget, which may be a loss. */
Fixed planet_revenue(const State *state, PlanetId planet, Breakdown *why);

/* The same as it was last month, with trade and tolls. */
Fixed colony_surplus(const Colony *colony);

/* The crowns that its treasury keeps in hand. */
Fixed colony_cash_reserve(const Finance *finance, const Colony *colony);

/* The sum of a ledger, with a term for each entry. */
Fixed ledger_total(const Fixed ledger[Entry_COUNT], Breakdown *why);
