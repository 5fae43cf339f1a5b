/* A hash table from strings to integers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct LookupSlot LookupSlot;

/* A zeroed Lookup is empty and ready. It borrows its keys. */
typedef struct Lookup {
    LookupSlot *slots;
    int count, capacity;
} Lookup;

/* Adds the pair and returns true, or leaves an existing key alone and returns false. */
bool lookup_add(Lookup *lookup, const char *key, int32_t value);

/* The key's value, or `missing`. */
int32_t lookup_get(const Lookup *lookup, const char *key, int32_t missing);

void lookup_free(Lookup *lookup);
