#include "render/atlas.h"

#include "render/gpu.h"

#include <string.h>

void atlas_create(Atlas *atlas)
{
    atlas->texture = texture_new(GL_RGBA8, ATLAS_SIDE, ATLAS_SIDE, GL_NEAREST);
}

void atlas_destroy(Atlas *atlas)
{
    glDeleteTextures(1, &atlas->texture);
}

/* The slot that has the key, or the free one where it belongs. Zero marks a free slot. */
static Sprite *slot_for(Atlas *atlas, uint64_t key)
{
    uint64_t index = key >> 1;
    while (atlas->slots[index % ATLAS_SLOTS].key != 0 &&
           atlas->slots[index % ATLAS_SLOTS].key != (key | 1))
        index++;
    return &atlas->slots[index % ATLAS_SLOTS];
}

Sprite *atlas_find(Atlas *atlas, uint64_t key)
{
    Sprite *slot = slot_for(atlas, key);
    return slot->key ? slot : NULL;
}

static Shelf *shelf_with_room(Atlas *atlas, int width, int height)
{
    const int step = ATLAS_SIDE / ATLAS_SHELVES;
    int rounded = MAX((height + step - 1) / step, 1) * step;
    int y = 0;
    for (Shelf *shelf = atlas->shelves; shelf < atlas->shelves + atlas->shelf_count; shelf++) {
        if (shelf->height == rounded && shelf->filled + width <= ATLAS_SIDE)
            return shelf;
        y += shelf->height;
    }
    if (y + rounded > ATLAS_SIDE || width > ATLAS_SIDE)
        return NULL;
    atlas->shelves[atlas->shelf_count] = (Shelf){y, rounded};
    return &atlas->shelves[atlas->shelf_count++];
}

Sprite *atlas_add(Atlas *atlas, uint64_t key, const Image *image)
{
    Shelf *shelf = shelf_with_room(atlas, image->width, image->height);
    if (!shelf || atlas->sprite_count >= ATLAS_SLOTS * 3 / 4)
        return NULL;
    Sprite *sprite = slot_for(atlas, key);
    *sprite = (Sprite){key | 1, shelf->filled, shelf->y, image->width, image->height};
    shelf->filled += image->width;
    atlas->sprite_count++;
    if (image->pixels) {
        glBindTexture(GL_TEXTURE_2D, atlas->texture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, sprite->x, sprite->y, image->width, image->height,
                        GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    }
    return sprite;
}

void atlas_clear(Atlas *atlas)
{
    memset(atlas->slots, 0, sizeof atlas->slots);
    atlas->sprite_count = atlas->shelf_count = 0;
}
