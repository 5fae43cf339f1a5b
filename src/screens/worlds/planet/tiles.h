/* A planet's regions as a flat picture that wraps from east to west.
 *
 * A place on it runs from 0 to 1, eastward from 180° west and southward from the north pole.
 */
#pragma once

#include "base/text.h"
#include "model/index.h"
#include "ui/draw.h"

enum { TILES_ASPECT = 2 };

/* Appends an SVG document. The planet's regions must be known. */
void tiles_draw(Text *svg, const State *state, PlanetId planet);

Point tiles_place_of(const State *state, RegionId region);

/* The region that is drawn at a place. */
RegionId tiles_region_at(const State *state, PlanetId planet, Point place);
