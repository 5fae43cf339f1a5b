/* Industries open and close a level at a time, each in some region. */
#pragma once

#include "model/world.h"

/* A region that was empty gets an outpost. */
void planet_open_industry(World *world, PlanetId id, Profession profession);

/* The world must have a level of it. */
void planet_close_industry(World *world, PlanetId id, Profession profession);

/* Destroys that share of the levels in a district, rounded up, and returns how many. */
int district_wreck(World *world, const District *district, Fixed share);

/* Works out afresh what the terrain is worth to each industry. */
void planet_survey_ground(World *world, PlanetId id);
