/* Gales are announced, strike, and pass. */
#pragma once

#include "model/world.h"

void gales_blow(World *world);

/* In a Gale's first month, a host falls on each realm's capital. */
void hosts_strike(World *world);
void host_after_battle(World *world, const Battle *battle, ForceId host);
