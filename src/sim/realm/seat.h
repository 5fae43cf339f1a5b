/* Seats pass to the AI and back, and from a fallen House to another. */
#pragma once

#include "model/world.h"

void leave_resolve(World *world, const Order *order);
void recall_resolve(World *world, const Order *order);
void take_resolve(World *world, const Order *order);
