/* Worlds with more than their reserve sell to those with less. */
#pragma once

#include "model/world.h"

/* Unloads the convoys that are due, then sends this month's: first to the worlds that are running
 * out, then among the worlds of each hub, then between the hubs of a realm, and last between
 * realms. */
void convoys_sail(World *world);
