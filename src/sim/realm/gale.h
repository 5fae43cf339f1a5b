/* Gales are announced, strike, and pass. */
#pragma once

#include "model/world.h"

void gales_blow(World *world);
