/* The Drift moves on, and storms break and pass. */
#pragma once

#include "model/world.h"

void drift_advance(World *world);
