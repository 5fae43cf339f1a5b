/* A hash table keyed by numbers that are themselves hashes. */
#pragma once

#include <stdint.h>

typedef struct IdSlot {
    uint64_t id; /* zero in a free slot */
    union {
        void *pointer;
        float number;
    };
} IdSlot;

/* A zeroed IdMap is empty and ready. */
typedef struct IdMap {
    IdSlot *slots;
    int count, capacity;
} IdMap;

/* The id's slot, or NULL. Slots move when one is added. */
IdSlot *id_map_find(const IdMap *map, uint64_t id);

/* The id's slot, which is zeroed if it is new. */
IdSlot *id_map_add(IdMap *map, uint64_t id);

void id_map_clear(IdMap *map);
void id_map_free(IdMap *map);
