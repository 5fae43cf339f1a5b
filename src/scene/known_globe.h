/* A planet's globe, as far as one House knows it. */
#pragma once

#include "cosmos/orb.h"
#include "model/snapshot.h"
#include "scene/globe.h"
#include "scene/sky_camera.h"

/* The globe's regions are the planet's, in order; it has none until the planet is scanned. */
Globe known_globe(const Snapshot *snapshot, PlanetId planet);

/* The sky from a system, behind a window of this many points. */
SkyCamera known_sky(const State *state, SystemId system, Rect window);

/* Rows in the generator's terms. The orb has only what everybody knows. */
Location known_location(const State *state, SystemId system);
Orb known_orb(const State *state, PlanetId planet);
