/* A picture of each planet type and star class. */
#pragma once

#include "render/renderer.h"

/* Writes planet-TYPE.png and star-CLASS.png into a folder, which is made if need be. Each is an
 * example from the galaxy of `cosmos`, under its own sky. */
bool gallery_write(Renderer *renderer, Frame frame, Cosmos cosmos, const char *folder,
                   Error *error);
