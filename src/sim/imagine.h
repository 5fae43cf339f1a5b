/* A throwaway world, made of nothing but what one House knows. */
#pragma once

#include "model/snapshot.h"
#include "model/world.h"

/* It has other dice than the game. What is unknown is made up as neutrally as it can be: hidden
 * Forces and foreign projects are left out, and foreign worlds and treasuries are well stocked. The
 * snapshot must have its history, and the caller frees the world. */
World *world_imagine(const Snapshot *snapshot);
