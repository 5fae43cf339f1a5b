/* Heads form plans, which leave signs, and are found out. */
#pragma once

#include "model/world.h"

void agenda_drop(World *world, HouseId house);

/* Tells a watcher what it has learned of a House's plan, if there is one. */
void agenda_report(World *world, HouseId house, HouseId watcher, EventId cause);

/* A blow has fallen on `target`. If a plan lay behind it, all now know of that, and it is returned.
 */
EventId agenda_unveil(World *world, HouseId house, HouseId target);
