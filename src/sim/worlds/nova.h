/* Novas stir, erupt and fall quiet again. */
#pragma once

#include "model/world.h"

void novas_advance(World *world);
