/* Battles are joined, fought by the plan or in person, and leave their losses. */
#pragma once

#include "model/world.h"
#include "rules/war/battle.h"

/* `battle` has its kind, place, cause, Houses and batteries. It is fought at once, unless the ruler
 * of a seat is with one of the Forces. It reindexes. */
void battle_join(World *world, Battle battle, const ForceList sides[Side_COUNT]);

/* Commanders finish those that waited. */
void battles_conclude(World *world);
