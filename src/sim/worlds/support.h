/* People judge their lives, their viceroy and their sovereign. */
#pragma once

#include "model/world.h"

/* Moves each cohort's opinions a share `pace` of the way to their targets. */
void planet_form_opinions(World *world, PlanetId id, Fixed pace);
void planet_judge(World *world, PlanetId id);

/* Adds to what the people remember of their sovereign, for good or ill. */
void planet_gain_goodwill(World *world, PlanetId id, Fixed amount, EventId cause);
