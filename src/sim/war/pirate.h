/* Pirates found havens, hunt convoys, flee the strong, and are run down. */
#pragma once

#include "model/world.h"

/* A band of the pirates' usual ships, with the next of their names. The caller reindexes. */
ForceId pirates_gather(World *world, SystemId system, int ships);

/* Those that there are as a game begins. */
void havens_found(World *world);

/* Marks any haven there as found, and tells the House. */
void haven_reveal(World *world, SystemId system, HouseId finder, EventId cause);

void pirates_sail(World *world);

/* Each band fights whoever has caught it, or else robs the system where it lies. */
void pirates_strike(World *world);

void pirates_after_battle(World *world, const Battle *battle, ForceId id);
