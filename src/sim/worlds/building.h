/* Build points become infrastructure, industries, structures and troops. */
#pragma once

#include "model/world.h"

/* Adds a level at the planet's building site, and returns that region; none if no more fits. */
RegionId planet_raise_infrastructure(World *world, PlanetId id);

/* Takes a level from a district, unless it is a mere outpost. */
void district_lower(World *world, const District *district);

/* Works out safe populations and the development cap afresh, as when the bio rating has changed. */
void planet_survey_housing(World *world, PlanetId id);

/* The region must be short of a megalopolis. */
void region_raise_infrastructure(World *world, RegionId region);

/* False, with nothing built, if the world has it already or has no plot left. */
bool planet_add_structure(World *world, PlanetId id, StructureId structure);

void worlds_build(World *world);
