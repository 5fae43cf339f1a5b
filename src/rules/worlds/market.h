/* What goods cost at each hub, and what a House's worlds make and need between them. */
#pragma once

#include "rules/tally.h"

/* NULL for a world that is no hub, or has only just become one. */
const Market *hub_market(const State *state, PlanetId hub);

/* At the hub of a settled world. */
Fixed planet_price(const State *state, PlanetId planet, Good good);

/* Toward which the price at a market moves each month. */
Fixed market_price_target(const State *state, const Market *market, Good good, Breakdown *why);

/* Of each good, what some worlds made last month less what they needed. Anyone can reckon it. */
typedef struct Surplus {
    Fixed of[Good_COUNT];
} Surplus;

Surplus worlds_surplus(const State *state, PlanetIds worlds);

/* One good in a House's domain, last month. */
typedef struct Supply {
    Fixed stock, made, needed, drawn, spoiled;
    Fixed traded;     /* shipped in, less shipped out */
    Fixed months;     /* for which the stores alone would last */
    int short_worlds; /* that went without some */
    PlanetId worst;   /* that went shortest or, if none did, has the least in hand */
} Supply;

Supply house_supply(const State *state, HouseId house, Good good);
