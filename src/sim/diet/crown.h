/* The Diet's count for the crown, and the day on which it decides. */
#pragma once

#include "model/world.h"

/* Deals out the seats, and counts the votes that each sovereign can expect. */
void diet_count(World *world);

/* Houses lean toward the candidates, and are counted. The Diet names its leader each January, and
 * may confirm one then, or as the last Gale ends, once every Gale is over. */
void crown_contest(World *world);
