/* What the Diet's decisions do, and what comes of defying them. */
#pragma once

#include "model/world.h"

/* A law binds each House from when its ruleset is next renewed. */
void motion_carry(World *world, MotionId id);

/* For a forecast: it takes effect today, with no vote and no months of grace. */
void motion_suppose(World *world, MotionId id);

/* Awards fall due, and those who defy the Diet go on paying for it. */
void decrees_enforce(World *world);

/* The warden, if it is of this realm, is judged by its battle with a Gale's host. */
void warden_judge(World *world, HouseId sovereign, bool overrun);
