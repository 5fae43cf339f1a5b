#include "ui/core/id_map.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

/* The slot that holds the id, or the free one where it belongs. */
static IdSlot *probe(const IdMap *map, uint64_t id)
{
    for (uint64_t at = id;; at++) {
        IdSlot *slot = &map->slots[at & (uint64_t)(map->capacity - 1)];
        if (!slot->id || slot->id == id)
            return slot;
    }
}

IdSlot *id_map_find(const IdMap *map, uint64_t id)
{
    IdSlot *slot = map->count ? probe(map, id) : NULL;
    return slot && slot->id ? slot : NULL;
}

static void grow(IdMap *map)
{
    IdMap old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    map->slots = NEW(IdSlot, map->capacity);
    for (int i = 0; i < old.capacity; i++)
        if (old.slots[i].id)
            *probe(map, old.slots[i].id) = old.slots[i];
    free(old.slots);
}

IdSlot *id_map_add(IdMap *map, uint64_t id)
{
    if (map->count * 2 >= map->capacity)
        grow(map);
    IdSlot *slot = probe(map, id);
    map->count += !slot->id;
    slot->id = id;
    return slot;
}

void id_map_clear(IdMap *map)
{
    if (map->count)
        memset(map->slots, 0, sizeof(IdSlot) * (size_t)map->capacity);
    map->count = 0;
}

void id_map_free(IdMap *map)
{
    free(map->slots);
    *map = (IdMap){0};
}
