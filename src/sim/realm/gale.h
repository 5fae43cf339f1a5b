/* Gales are announced, strike, and pass. */
#pragma once

#include "model/world.h"

void gales_blow(World *world);

/* In a Gale's first month, a host falls on each realm's capital, and each vassal's ships are
 * counted. One that was found short is forgiven in any month in which it has enough. */
void hosts_strike(World *world);
void host_after_battle(World *world, const Battle *battle, ForceId host);
