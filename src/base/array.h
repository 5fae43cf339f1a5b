/* Growable arrays and read-only spans of any type, and loops over both. */
#pragma once

#include <stddef.h>
#include <stdlib.h>

/* These three evaluate an argument twice. */
#ifndef MIN
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

/* -1, 0 or 1, for comparison functions. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Owns its items, on the heap. A zeroed one is empty and ready. */
#define ARRAY(Type)          \
    struct {                 \
        Type *items;         \
        int count, capacity; \
    }

/* Borrows its items. */
#define SPAN(Type)         \
    struct {               \
        Type const *items; \
        int count;         \
    }

/* Returns `items`, moved if need be so that `needed` of them fit. */
__attribute__((returns_nonnull)) void *array_reserve(void *items, int *capacity, int needed,
                                                     size_t item_size);

#define ARRAY_RESERVE(array, needed) \
    ((array)->items =                \
         array_reserve((array)->items, &(array)->capacity, (needed), sizeof *(array)->items))

/* Appends a value, which must not be read from the array itself: the items may move first. */
#define ARRAY_PUSH(array, ...)                          \
    do {                                                \
        ARRAY_RESERVE(array, (array)->count + 1);       \
        (array)->items[(array)->count] = (__VA_ARGS__); \
        (array)->count++;                               \
    } while (0)

#define ARRAY_FREE(array) \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* A span of that type over a copy of the items, which lies in an arena. */
#define ARRAY_KEEP(Span, arena, array)                                                            \
    ((Span){arena_copy((arena), (array)->items, sizeof *(array)->items * (size_t)(array)->count), \
            (array)->count})

/* qsort() that accepts an empty array. It is not stable: comparisons must break ties. */
void array_sort(void *items, int count, size_t item_size,
                int (*compare)(const void *, const void *));

#define ARRAY_SORT(array, compare) \
    array_sort((array)->items, (array)->count, sizeof *(array)->items, (compare))

/* Points `item` at each item of an array or span, which is evaluated once and must not grow. */
#define EACH(item, range)                                                                         \
    for (UNQUALIFIED(range) item##_range = (range), *item##_once = &item##_range; item##_once;    \
         item##_once = NULL)                                                                      \
        for (UNQUALIFIED(item##_range.items) item = item##_range.items; item##_range.count-- > 0; \
             item++)

/* The type of a value without its own const, which the comma drops. */
#define UNQUALIFIED(value) __typeof__(((void)0, (value)))
