/* Writs are served, and submitted to or defied. */
#pragma once

#include "model/world.h"

/* Fills in when it falls due, and tells of it. */
void writ_serve(World *world, Writ writ);

/* Its issuer is the less feared, and has cause for war. */
void writ_defy(World *world, const Writ *writ);

/* Silence is submission. */
void writs_fall_due(World *world);
