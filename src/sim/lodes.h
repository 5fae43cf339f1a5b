/* Where a new map's heavy and rare ore lie. */
#pragma once

#include "model/world.h"

/* Gathers each into a few lodes, on the planets that are richest in it by nature, and leaves only
 * traces elsewhere. Some are on the Houses' worlds, which must have been chosen, and the rest wait
 * in the wilds. */
void lodes_lay(World *world);
