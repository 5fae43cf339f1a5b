/* Whether a domain has enough of a good, and who else has any. */
#pragma once

#include "base/arena.h"
#include "rules/worlds/market.h"

/* A scale, safest first. */
typedef enum Plenty {
    PLENTY_STEADY,  /* it makes all that it uses */
    PLENTY_BOUGHT,  /* it does not, and convoys come from outside */
    PLENTY_FALLING, /* it does not, and none come */
    PLENTY_SHORT,   /* some world went without */
    PLENTY_COUNT,
} Plenty;

typedef struct Sufficiency {
    Good good;
    Plenty plenty;
    Supply supply;
    Fixed balance; /* made, less what was needed and drawn */
    Fixed inbound; /* on its way from outside the domain */
    Fixed months;  /* for which the stores would make up a negative balance */
} Sufficiency;

Sufficiency house_sufficiency(const State *state, HouseId house, Good good);

/* A world that makes more of a good than it needs, or is known to have a lode of it. */
typedef struct Producer {
    PlanetId planet;
    Fixed spare; /* a month */
    bool has_lode;
} Producer;

typedef SPAN(Producer) Producers;

/* Whether a world lies in a House's domain, or near enough to its capital to trade with. */
bool planet_is_in_trading_range(const State *state, HouseId house, PlanetId planet);

/* Those within trading range, and all known lodes. The most to spare comes first, and empty worlds
 * last, the richest first. */
Producers good_producers(Arena *arena, const State *state, HouseId house, Good good);

/* The first of them that is held outside the House's domain and has any to spare; or NULL. */
const Producer *foremost_outsider(const State *state, HouseId house, Producers producers);

/* The hubs through which a House's domain ships, and then the others within trading range, the
 * nearest first. Each has a market. */
typedef struct MarketList {
    PlanetIds hubs;
    int used; /* how many are of the first kind */
} MarketList;

MarketList house_markets(Arena *arena, const State *state, HouseId house);
