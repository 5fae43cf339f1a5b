/* Stores, convoys and the hubs through which they go. */
#pragma once

#include "rules/tally.h"

/* Whether a structure makes it a hub. A realm with none uses its capital. */
bool planet_has_hub(const State *state, PlanetId planet);

/* The share of a hub's usual service that a House gets, and that a world gets of its own hub. The
 * hub's own House gets all, and so do those with trade rights. */
Fixed hub_service(const State *state, PlanetId hub, HouseId shipper);
Fixed planet_hub_service(const State *state, PlanetId planet);

/* The share of each need that can be shipped in. */
Fixed planet_convoys(const State *state, PlanetId planet, Breakdown *why);

/* Months of each need that the viceroy keeps in store. When a Gale is announced, that is all that
 * the warehouses will hold. */
Fixed planet_reserve(const State *state, PlanetId planet, Breakdown *why);

/* Months of each need that the warehouses hold. What is over spoils. */
Fixed planet_store_months(const State *state, PlanetId planet);

/* What spoils of a good in a month, out of what is `left` after the month's needs. */
Fixed goods_spoiled(const Economy *economy, Fixed left, Fixed needed, Fixed made,
                    Fixed store_months);

/* Whether a Gale has been announced, and has not yet blown out. */
bool gale_is_expected(const State *state);

/* Of a hub: the share of a cargo's price that it takes, and the service that it gives to others. */
Fixed planet_toll(const State *state, PlanetId planet, Breakdown *why);
Fixed planet_hub_access(const State *state, PlanetId planet, Breakdown *why);

/* The chance that the viceroy of a world that has gone short seizes a cargo without paying. */
Fixed planet_theft(const State *state, PlanetId planet, Breakdown *why);
