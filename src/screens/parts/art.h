/* The content's pictures, as the toolkit draws them. */
#pragma once

#include "content/art.h"
#include "ui/picture.h"

/* It keeps its proportions within `place`. A zero tint leaves its colours alone. */
UiCutout art_cutout(const Art *art, Color tint, Rect place);

/* By itself, in the middle of a box of this aspect. */
UiCollage art_collage(const Art *art, Color tint, float aspect);
