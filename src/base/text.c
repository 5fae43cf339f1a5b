#include "base/text.h"

#include "base/array.h"

#include <stdio.h>
#include <string.h>

/* Lengthens the text, and returns where the new bytes go. */
static char *extend(Text *text, size_t length)
{
    text->bytes = array_reserve(text->bytes, &text->capacity, text->length + (int)length + 1, 1);
    char *end = text->bytes + text->length;
    text->length += (int)length;
    end[length] = '\0';
    return end;
}

void text_append(Text *text, const char *string)
{
    text_append_bytes(text, string, strlen(string));
}

void text_append_bytes(Text *text, const char *bytes, size_t length)
{
    if (length)
        memcpy(extend(text, length), bytes, length);
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(extend(text, length), length + 1, format, again);
    va_end(again);
    va_end(arguments);
}

const char *text_string(const Text *text)
{
    return text->length ? text->bytes : "";
}

void text_clear(Text *text)
{
    text->length = 0;
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

char *text_finish(Text *text, Arena *arena)
{
    char *string = arena_substring(arena, text_string(text), (size_t)text->length);
    text_free(text);
    return string;
}
