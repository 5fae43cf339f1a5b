/* Edicts are issued, prepared, take effect, and lapse. */
#pragma once

#include "model/world.h"

void issue_resolve(World *world, const Order *order);
void cancel_resolve(World *world, const Order *order);

void edicts_advance(World *world);
