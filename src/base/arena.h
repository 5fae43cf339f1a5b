/* Memory that is handed out piece by piece and released all at once. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

/* A zeroed Arena is empty and ready. */
typedef struct Arena {
    ArenaBlock *newest;
} Arena;

/* Zeroed memory that stays put until the arena is reset. `alignment` is a power of two. */
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t size, size_t alignment);

#define ARENA_NEW(arena, Type, count) \
    ((Type *)arena_alloc((arena), sizeof(Type) * (size_t)(count), _Alignof(Type)))

/* A copy of `size` bytes, aligned for any ordinary type. */
void *arena_copy(Arena *arena, const void *bytes, size_t size);

/* Terminated copies of text. */
char *arena_string(Arena *arena, const char *string);
char *arena_substring(Arena *arena, const char *start, size_t length);
__attribute__((format(printf, 2, 3))) char *arena_printf(Arena *arena, const char *format, ...);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments);

/* Takes back everything, but keeps the largest block for reuse. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);
