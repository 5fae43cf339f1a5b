/* Aims are offered, adopted, and fulfilled or failed. Sovereigns and players have them. */
#pragma once

#include "model/world.h"

void aims_review(World *world);
