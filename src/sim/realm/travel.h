/* Heads travel, and are welcomed or waylaid. */
#pragma once

#include "model/world.h"

void travel_resolve(World *world, const Order *order);
void travellers_arrive(World *world);
