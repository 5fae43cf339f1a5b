/* Constellations on the map: their names, and the card of the one that was sought. */
#pragma once

#include "scene/labels.h"
#include "screens/screen.h"

/* Writes each name near its figure, where it covers no star and nothing in `taken`. */
void map_constellation_names(Screen *screen, Rect bounds, RectSpan taken);

/* Turns the camera to the desk's constellation, once. */
void map_constellation_frame(Screen *screen, Rect clearing);

/* Its lore and its stars. Nothing if the desk has none. */
void map_constellation_card(Screen *screen);
