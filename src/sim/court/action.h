/* A House acts on a character, and their friends, enemies and fellow vassals take note. */
#pragma once

#include "model/world.h"

void act_resolve(World *world, const Order *order);
