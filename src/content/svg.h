/* Checks a mod's SVG file. Private to this layer. */
#pragma once

#include "content/art.h"

/* Writes the document afresh, as plain UTF-8 with only what is drawn. Refuses, as art_decode()
 * does, one that is not well formed, refers to another file, uses what the game does not draw, or
 * would take too long to draw. */
bool svg_decode(Arena *arena, Bytes file, Art *art, Error *error);
