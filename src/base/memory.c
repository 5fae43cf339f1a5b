#include "base/memory.h"

#include "base/language/message.h"

#include <stdio.h>
#include <stdlib.h>

static void *granted(void *block)
{
    if (!block) {
        fputs(VERBATIM("fealty: out of memory\n"), stderr);
        abort();
    }
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return granted(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        return granted(NULL);
    return granted(realloc(block, bytes ? bytes : 1));
}
