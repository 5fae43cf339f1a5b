/* Which font file draws each character, and those files opened at the sizes in use. */
#pragma once

#include "base/error.h"
#include "ui/draw.h"

#include <SDL_ttf.h>

typedef struct Faces Faces;

/* A typeface's own font has rank 0, and its fallbacks follow in fontconfig's order. */
typedef struct Face {
    Typeface typeface;
    int rank;
} Face;

Faces *faces_open(Error *error);
void faces_close(Faces *faces);

/* The first face that has the character, or else the typeface's own. */
Face faces_find(const Faces *faces, Typeface typeface, uint32_t character);

/* With an em of `pixels`, to the nearest quarter. Valid until the next call. NULL if the file
 * cannot be opened at that size. */
TTF_Font *faces_font(Faces *faces, Face face, float pixels);
