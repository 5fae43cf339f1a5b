/* A House acts on a character, and their friends, enemies and fellow vassals take note. */
#pragma once

#include "model/world.h"

/* Does it, unless it is stopped, with no writ first. */
void act_carry_out(World *world, const Order *order, EventId cause);
