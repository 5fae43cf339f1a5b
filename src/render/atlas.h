/* One texture that holds every run of text and picture in use, found again by a hash. */
#pragma once

#include "render/image.h"

#include <epoxy/gl.h>

enum { ATLAS_SIDE = 3072, ATLAS_SLOTS = 1 << 13, ATLAS_SHELVES = 384 };

typedef struct Sprite {
    uint64_t key;
    int x, y, width, height; /* in the texture */
    int left, top;           /* where its corner goes, from the place that it is drawn at */
} Sprite;

typedef struct Shelf {
    int y, height, filled;
} Shelf;

typedef struct Atlas {
    GLuint texture;
    Sprite slots[ATLAS_SLOTS];
    Shelf shelves[ATLAS_SHELVES];
    int sprite_count, shelf_count;
} Atlas;

/* Takes a zeroed Atlas. */
void atlas_create(Atlas *atlas);
void atlas_destroy(Atlas *atlas);

/* NULL if it is not there. */
Sprite *atlas_find(Atlas *atlas, uint64_t key);

/* Copies in an image, which may be empty. NULL if there is no room until the atlas is cleared. */
Sprite *atlas_add(Atlas *atlas, uint64_t key, const Image *image);

void atlas_clear(Atlas *atlas);
