#include "base/lookup.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

struct LookupSlot {
    const char *key;
    uint32_t hash;
    int32_t value;
};

/* The slot that holds the key, or the free one where it belongs. */
static LookupSlot *find(const Lookup *lookup, const char *key, uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        LookupSlot *slot = &lookup->slots[at & (uint32_t)(lookup->capacity - 1)];
        if (!slot->key || (slot->hash == hash && strcmp(slot->key, key) == 0))
            return slot;
    }
}

static void grow(Lookup *lookup)
{
    Lookup old = *lookup;
    lookup->capacity = old.capacity ? old.capacity * 2 : 16;
    lookup->slots = NEW(LookupSlot, lookup->capacity);
    for (int i = 0; i < old.capacity; i++)
        if (old.slots[i].key)
            *find(lookup, old.slots[i].key, old.slots[i].hash) = old.slots[i];
    free(old.slots);
}

bool lookup_add(Lookup *lookup, const char *key, int32_t value)
{
    if (lookup->count * 2 >= lookup->capacity)
        grow(lookup);
    uint32_t hash = (uint32_t)hash_string(0, key);
    LookupSlot *slot = find(lookup, key, hash);
    if (slot->key)
        return false;
    *slot = (LookupSlot){key, hash, value};
    lookup->count++;
    return true;
}

int32_t lookup_get(const Lookup *lookup, const char *key, int32_t missing)
{
    if (!lookup->count)
        return missing;
    const LookupSlot *slot = find(lookup, key, (uint32_t)hash_string(0, key));
    return slot->key ? slot->value : missing;
}

void lookup_free(Lookup *lookup)
{
    free(lookup->slots);
    *lookup = (Lookup){0};
}
