#include "base/arena.h"

#include "base/array.h"
#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_SIZE = 4 << 10, LARGEST_DOUBLED_SIZE = 2 << 20 };

struct ArenaBlock {
    ArenaBlock *older;
    size_t size, used;
    char bytes[];
};

static size_t padding(const ArenaBlock *block, size_t alignment)
{
    return -(uintptr_t)(block->bytes + block->used) & (alignment - 1);
}

static ArenaBlock *add_block(Arena *arena, size_t least)
{
    size_t doubled = arena->newest ? arena->newest->size * 2 : FIRST_BLOCK_SIZE;
    size_t size = MAX(MIN(doubled, LARGEST_DOUBLED_SIZE), least);
    ArenaBlock *block = memory_resize(NULL, 1, sizeof(ArenaBlock) + size);
    *block = (ArenaBlock){.older = arena->newest, .size = size};
    arena->newest = block;
    return block;
}

void *arena_alloc(Arena *arena, size_t size, size_t alignment)
{
    ArenaBlock *block = arena->newest;
    if (!block || block->used + padding(block, alignment) + size > block->size)
        block = add_block(arena, size + alignment);
    block->used += padding(block, alignment);
    void *piece = block->bytes + block->used;
    block->used += size;
    return memset(piece, 0, size);
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    void *copy = arena_alloc(arena, size, _Alignof(max_align_t));
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_string(Arena *arena, const char *string)
{
    return arena_substring(arena, string, strlen(string));
}

char *arena_substring(Arena *arena, const char *start, size_t length)
{
    char *copy = arena_alloc(arena, length + 1, 1);
    return length ? memcpy(copy, start, length) : copy;
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return string;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *string = arena_alloc(arena, size, 1);
    vsnprintf(string, size, format, again);
    va_end(again);
    return string;
}

void arena_reset(Arena *arena)
{
    ArenaBlock *largest = arena->newest;
    if (!largest)
        return;
    for (ArenaBlock *block = largest->older, *older; block; block = older) {
        older = block->older;
        if (block->size > largest->size) {
            free(largest);
            largest = block;
        } else {
            free(block);
        }
    }
    largest->older = NULL;
    largest->used = 0;
    arena->newest = largest;
}

void arena_free(Arena *arena)
{
    arena_reset(arena);
    free(arena->newest);
    arena->newest = NULL;
}
