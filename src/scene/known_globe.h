/* A planet's globe, as far as one House knows it. */
#pragma once

#include "model/snapshot.h"
#include "scene/globe.h"

/* The globe's regions are the planet's, in order; it has none until the planet is scanned. */
Globe known_globe(const Snapshot *snapshot, PlanetId planet);
