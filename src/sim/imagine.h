/* A throwaway world, made of nothing but what one House knows. */
#pragma once

#include "model/snapshot.h"
#include "model/world.h"

/* It has other dice than the game. What is unknown is made up as neutrally as it can be: hidden
 * Forces and foreign projects are left out, foreign worlds are well stocked, and treasuries hold
 * somewhat more than they are known to. The snapshot must have its history, and the caller frees
 * the world. */
World *world_imagine(const Snapshot *snapshot);
