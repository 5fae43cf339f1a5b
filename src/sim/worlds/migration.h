/* People leave a world for a better one nearby, within their realm. */
#pragma once

#include "model/world.h"

/* Decides who goes where. They are counted in and out by planet_grow(). */
void people_migrate(World *world);
