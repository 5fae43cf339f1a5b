/* What can be built on a world: what it costs, how much fits, and where it goes. */
#pragma once

#include "rules/tally.h"

int64_t region_safe_population(const State *state, RegionId id, Infrastructure level);

/* The district of an inhabited region, or NULL. */
const District *region_district(const State *state, RegionId region);

/* The factor on every cost in build points. */
Fixed planet_build_cost(const State *state, PlanetId id, Breakdown *why);

/* The build points that raise a region from `level` to the next, and that the viceroy's task
 * takes in all. */
Fixed region_building_cost(const State *state, RegionId id, Infrastructure level);
Fixed planet_task_cost(const State *state, PlanetId id);

/* The shares of its build points that go to infrastructure and to arms before anything else. */
Fixed planet_infrastructure_share(const State *state, PlanetId id, Breakdown *why);
Fixed planet_arms_share(const State *state, PlanetId id, Breakdown *why);

/* Where a month's build points go. What one use cannot take goes to the other. */
typedef struct Allotment {
    Fixed infrastructure, task, arms;
} Allotment;

Allotment planet_allot(const State *state, PlanetId id, Fixed points);

/* The crowns that the viceroy would spend on contractors this month, and the points they bring. */
Fixed planet_contract(const State *state, PlanetId id);
Fixed planet_contract_points(const State *state, PlanetId id, Fixed crowns);

/* Months until the viceroy's task, and the next level of infrastructure, are done at this month's
 * pace; -1 if no build points go to it. */
int planet_task_months(const State *state, PlanetId id);
int planet_site_months(const State *state, PlanetId id);

/* The levels that a planet's industries can have in all. */
Fixed planet_development_cap(const State *state, PlanetId id, Breakdown *why);

/* The levels of infrastructure that its habitable regions can still take. */
int planet_room_to_build(const State *state, PlanetId id);

/* Whether its people fill enough of its room that more is built. */
bool planet_wants_room(const State *state, PlanetId id);

/* Where the next level of infrastructure goes, or none if no more fits: a region in which building
 * has begun, or else the most crowded, or else the best ground that is not yet built high. */
RegionId planet_building_site(const State *state, PlanetId id);

bool colony_has_structure(const Colony *colony, StructureId structure);
int colony_structure_count(const Colony *colony);

/* How many structures the viceroy will build, and how many secondary designations fit. */
int planet_structure_limit(const State *state, PlanetId id);
int planet_secondary_limit(const State *state, PlanetId id);

/* How much of a frontier a settled world still is: all with no industry, and none with enough. */
Fixed planet_frontier(const State *state, PlanetId id);

/* Whether a world is a frontier that would build faster with hired hands, and lies in the province
 * of that capital. */
bool planet_is_young_in(const State *state, PlanetId id, PlanetId capital);

/* How many of those are in a House's domain. */
int province_young_worlds(const State *state, HouseId house, PlanetId capital);
