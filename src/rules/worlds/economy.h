/* What a settled world makes, needs and pays in a month. */
#pragma once

#include "rules/tally.h"

int64_t planet_workers(const State *state, PlanetId planet, Profession profession);

/* What a terrain does for a profession's work. */
Fixed terrain_factor(const Terrain *terrain, Profession profession);

Fixed planet_farming(const State *state, PlanetId id, Breakdown *why);
Fixed planet_mining(const State *state, PlanetId id, Breakdown *why);
Fixed planet_energy(const State *state, PlanetId id, Breakdown *why);
Fixed planet_building(const State *state, PlanetId id, Breakdown *why);
Fixed planet_commerce(const State *state, PlanetId id, Breakdown *why);

void planet_output(const State *state, PlanetId id, Fixed output[Good_COUNT]);

Fixed planet_food_need(const State *state, PlanetId id, Breakdown *why);
Fixed planet_need(const State *state, PlanetId id, Good good);

/* The share of each need that can be shipped in. */
Fixed planet_convoys(const State *state, PlanetId id, Breakdown *why);

/* Crowns for each million in a profession, and crowns earned by all the people. */
Fixed planet_wage(const State *state, PlanetId id, Profession profession);
Fixed planet_earnings(const State *state, PlanetId id);

Fixed planet_tax_rate(const State *state, PlanetId id, Breakdown *why);

/* Taxes less upkeep, which may be a loss. */
Fixed planet_revenue(const State *state, PlanetId id, Breakdown *why);

/* The shares of the workforce at which the viceroy aims: enough for every need where the ground
 * allows, then what the designation favours, and the rest in trade. They add up to one. */
void planet_plan(const State *state, PlanetId id, Fixed shares[Profession_COUNT]);

/* How much the stock of a good rose last month. */
Fixed planet_stock_change(const Planet *planet, Good good);
