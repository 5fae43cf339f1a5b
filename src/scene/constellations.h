/* The figures that constellations make on the map. */
#pragma once

#include "base/arena.h"
#include "scene/star_map.h"

/* Marks, in each constellation, the shortest of its lanes that join all its stars. */
void constellations_trace(const MapSystem *systems, int system_count, MapLane *lanes,
                          int lane_count);

/* The middle of each of `count` constellations. */
MapPlace *constellations_middles(Arena *arena, const StarMap *map, int count);

/* From 0 to 1, at so many points to the light year. Figures are for the middle distance: from afar
 * they would be a mesh, and from near by they would be mistaken for roads. */
float constellations_strength(float zoom);
