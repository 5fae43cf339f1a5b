/* Each settled world answers to a provincial capital, and trades through a hub. */
#pragma once

#include "model/world.h"

/* Makes a world the capital of its province, whose treasury moves with it. */
void province_move_capital(World *world, PlanetId id);

/* Brings provincial capitals and hubs into line with who holds what. Those that still stand are
 * kept. */
void provinces_draw(World *world);
