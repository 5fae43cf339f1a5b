/* Projects are staffed, worked on, and completed or abandoned. */
#pragma once

#include "model/world.h"

void commission_resolve(World *world, const Order *order);
void projects_advance(World *world);
