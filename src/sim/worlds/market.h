/* Prices follow what the worlds of each hub make, need and hold. */
#pragma once

#include "model/world.h"

/* Gives each hub a market, closes any other, and moves every price toward its target. A new
 * market's prices begin there. */
void markets_review(World *world);
