/* Trade rights, tariffs, embargoes and charters, as they are made and ended. */
#pragma once

#include "model/world.h"

/* They end any tariff or embargo between the two. If either House lays an embargo while they last,
 * it owes back what it was `paid` for them. */
void rights_grant(World *world, HouseId house, HouseId other, const Fixed paid[2], EventId cause);

/* Neighbouring realms begin with rights that run out at different times. */
void rights_found(World *world);

void charter_grant(World *world, Charter charter, EventId cause);

/* Ends those whose term is over, or whose holder or world has left its grantor. */
void charters_review(World *world);
