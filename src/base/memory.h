/* The heap. Running out of it ends the program, so no caller checks for NULL. */
#pragma once

#include <stddef.h>

/* Zeroed memory for `count` things of `size` bytes. Release it with free(). */
__attribute__((returns_nonnull)) void *memory_new(size_t count, size_t size);

/* Like realloc(): what is added is not zeroed. */
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t count, size_t size);

#define NEW(Type, count) ((Type *)memory_new((size_t)(count), sizeof(Type)))
