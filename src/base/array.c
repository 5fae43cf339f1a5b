#include "base/array.h"

#include "base/memory.h"

void *array_reserve(void *items, int *capacity, int needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = MAX(MAX(needed, 8), *capacity + *capacity / 2);
    return memory_resize(items, (size_t)*capacity, item_size);
}

void array_sort(void *items, int count, size_t item_size,
                int (*compare)(const void *, const void *))
{
    if (count > 1)
        qsort(items, (size_t)count, item_size, compare);
}
