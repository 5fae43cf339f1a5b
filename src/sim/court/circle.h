/* Picking people from a circle, for a matter or an aim. */
#pragma once

#include "base/dice.h"
#include "model/index.h"

/* The `n`th of those who might be in it, counting round from `start`; none past the last. */
CharacterId circle_draw(const State *state, HouseId house, Circle circle, int start, int n,
                        Dice *dice);
