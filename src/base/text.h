/* A string that grows. */
#pragma once

#include "base/arena.h"

#include <stddef.h>

/* A zeroed Text is empty and ready. */
typedef struct Text {
    char *bytes;
    int length, capacity;
} Text;

void text_append(Text *text, const char *string);
void text_append_bytes(Text *text, const char *bytes, size_t length);
__attribute__((format(printf, 2, 3))) void text_printf(Text *text, const char *format, ...);

/* Terminated, never NULL, and valid until the text next changes. */
const char *text_string(const Text *text);

void text_clear(Text *text);
void text_free(Text *text);

/* Moves the string into an arena, and frees the text. */
char *text_finish(Text *text, Arena *arena);
