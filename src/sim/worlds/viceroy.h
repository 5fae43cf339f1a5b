/* Viceroys choose what to build, set taxes, and start edicts of their own. */
#pragma once

#include "model/world.h"

/* Gives a world a viceroy, whom its people have yet to know. The caller reindexes. */
void viceroy_install(World *world, PlanetId id, CharacterId viceroy);

/* Takes up the next task, unless one is in hand and nothing is more pressing. */
void viceroy_choose_task(World *world, PlanetId id);

void viceroys_govern(World *world);
