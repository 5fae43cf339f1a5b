/* How planet types and terrains are drawn. No rule reads these. */
#pragma once

#include "content/kinds.h"

#define PLANET_LOOK_MEMBERS(MEMBER, MEMBERS) MEMBER(Rgb, color, )
DECLARE_RECORD(PlanetLook, PLANET_LOOK_MEMBERS);

#define TERRAIN_LOOK_MEMBERS(MEMBER, MEMBERS) MEMBER(Rgb, color, )
DECLARE_RECORD(TerrainLook, TERRAIN_LOOK_MEMBERS);
