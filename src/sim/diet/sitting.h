/* Motions are put, swayed, counted and voted on. */
#pragma once

#include "model/world.h"

/* Adds a motion to the business, in place of the last if that is full. */
MotionId motion_put(World *world, Motion motion);

/* A House says how it will vote. If a `buyer` is given, it has promised that one. */
void ballot_declare(World *world, Ballot ballot);

/* Drops what can no longer be heard, and counts the rest. In January, they are voted on. */
void diet_sit(World *world);
