#include "cli/lines.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

enum { LINE_LIMIT = 4096 };

const char *line_read(Arena *arena)
{
    char line[LINE_LIMIT + 1];
    int length = 0, byte;
    fflush(stdout);
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length < LINE_LIMIT)
            line[length++] = byte ? (char)byte : '\1'; /* a NUL would hide the rest */
    line[length] = '\0';
    return byte == EOF && !length ? NULL : unicode_tidy(arena, line);
}

const char *line_take_word(Arena *arena, const char **rest)
{
    size_t length = strcspn(*rest, " ");
    const char *word = arena_substring(arena, *rest, length);
    *rest += length + ((*rest)[length] == ' ');
    return word;
}
