/* Science, what discoveries cost, the ways to them, and whom they upset. */
#pragma once

#include "rules/orders/check.h"
#include "rules/tally.h"

/* NULL if the House has not made it. */
const Finding *finding_find(const State *state, HouseId house, DiscoveryId discovery);

/* The science that a House gains in a month. */
Fixed house_research(const State *state, HouseId id, Breakdown *why);

Fixed discovery_cost(const State *state, HouseId house, DiscoveryId id, Breakdown *why);

/* Whether `other` is a vassal or the liege of the House, and would resent its making this. */
bool discovery_upsets(const State *state, HouseId house, DiscoveryId id, HouseId other);

/* Whether making the discovery would unlock a definition, in this ruleset. */
bool discovery_unlocks(const Content *content, DiscoveryId id, DefinitionRef definition);

/* Refuses what a House has yet to unlock, and names a discovery that would. */
Refusal lock_check(const State *state, HouseId house, DefinitionRef definition);

typedef struct Approach {
    bool found;
    Fixed total;        /* to make it and all that comes before; FIXED_MAX if nothing leads to it */
    DiscoveryId before; /* on the cheapest way; none if it is open now */
    int steps;          /* before it on that way */
} Approach;

/* The cheapest way to each discovery. */
typedef struct ResearchPaths {
    Approach approaches[DISCOVERY_LIMIT + 1]; /* by discovery */
} ResearchPaths;

void research_paths_draw(ResearchPaths *paths, const State *state, HouseId house);

/* What to study now for a goal; none if it is found, or out of reach. */
DiscoveryId research_paths_first_step(const ResearchPaths *paths, DiscoveryId goal);

/* The goal that its scholars will have once this month's orders are carried out. */
DiscoveryId house_goal(const State *state, HouseId house);

/* Months until a House has this much science to spend, at its present rate; -1 for never. */
int house_months_to_afford(const State *state, HouseId house, Fixed science);
