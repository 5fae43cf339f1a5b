/* Heads travel, and are welcomed or waylaid. */
#pragma once

#include "model/world.h"

void travellers_arrive(World *world);
