/* Stores, convoys and the hubs through which they go. */
#pragma once

#include "rules/tally.h"

/* Whether a structure makes it a hub. A realm with none uses its capital. */
bool planet_has_hub(const State *state, PlanetId planet);

/* The share of a hub's usual service that a world gets. Worlds of the hub's own House get all. */
Fixed planet_hub_service(const State *state, PlanetId planet);

/* The share of each need that can be shipped in. */
Fixed planet_convoys(const State *state, PlanetId planet, Breakdown *why);

/* Months of each need that the viceroy keeps in store; more when a Gale is announced. */
Fixed planet_reserve(const State *state, PlanetId planet, Breakdown *why);

/* Of a hub: the share of a cargo's price that it takes, and the service that it gives to others. */
Fixed planet_toll(const State *state, PlanetId planet, Breakdown *why);
Fixed planet_hub_access(const State *state, PlanetId planet, Breakdown *why);

/* The chance that the viceroy of a world that has gone short seizes a cargo without paying. */
Fixed planet_theft(const State *state, PlanetId planet, Breakdown *why);

/* Months from one world to another, by way of their hubs. At least one. */
int convoy_months(const State *state, PlanetId origin, PlanetId destination);
