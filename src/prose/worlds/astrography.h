/* Planets and stars in words. A description says only what the snapshot's viewer knows, and stays
 * the same until more is known or the planet changes. */
#pragma once

#include "model/snapshot.h"

/* Two or three sentences each. */
const char *planet_description(Arena *arena, const Snapshot *snapshot, PlanetId planet);
const char *star_description(Arena *arena, const Snapshot *snapshot, SystemId system);

/* Its lore or, if it has none, a sentence on its brightest star. */
const char *constellation_description(Arena *arena, const State *state, ConstellationId id);
