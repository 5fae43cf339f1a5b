/* Edicts are issued, prepared, take effect, and lapse. Each holds its ADM from first to last. */
#pragma once

#include "model/world.h"

/* The edict that an allowed order would start, with its lenders; and starting it. */
Edict edict_draft(const State *state, const Order *order);
void edict_begin(World *world, Edict edict);

void edicts_advance(World *world);

/* Ends those whose government or lenders no longer answer to the House that issued them. */
void edicts_review(World *world);
