/* People are born, die, move, change their work, and judge their sovereign. */
#pragma once

#include "model/world.h"

/* Brings a planet to this many people, at least one, and moves them a share `pace` of the way
 * toward the viceroy's plan and the regions that have room. */
void planet_repopulate(World *world, PlanetId id, int64_t population, Fixed pace);

/* Decides who leaves each world for a better one in its realm. They move in planet_grow(). */
void people_migrate(World *world);

void planet_grow(World *world, PlanetId id);

/* Moves each cohort's opinions a share `pace` of the way to their targets. */
void planet_form_opinions(World *world, PlanetId id, Fixed pace);
void planet_judge(World *world, PlanetId id);

/* Adds to what the people remember of their sovereign, for good or ill. */
void planet_gain_goodwill(World *world, PlanetId id, Fixed amount, EventId cause);
