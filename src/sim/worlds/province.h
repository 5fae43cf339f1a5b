/* Each settled world answers to a seat of government, and trades through a hub. */
#pragma once

#include "model/world.h"

/* Makes a world the seat of its province, whose treasury moves with it. */
void province_move_seat(World *world, PlanetId id);

/* Brings seats and hubs into line with who holds what. Those that still stand are kept. */
void provinces_draw(World *world);
