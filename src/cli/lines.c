#include "cli/lines.h"

#include "base/unicode.h"
#include "cli/leaving.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LINE_LIMIT = 4096 };

/* Not getchar(), whose buffer a wait for input cannot see into. */
static int next_byte(LineReader *reader)
{
    if (reader->at == reader->end && !reader->has_ended) {
        reader->is_interrupted = !leaving_await_input();
        reader->at = 0;
        reader->end = reader->is_interrupted
                          ? 0
                          : (int)read(STDIN_FILENO, reader->bytes, sizeof reader->bytes);
        reader->has_ended = reader->end <= 0;
    }
    return reader->has_ended ? EOF : reader->bytes[reader->at++];
}

const char *line_read(LineReader *reader, Arena *arena)
{
    char line[LINE_LIMIT + 1];
    int length = 0, byte;
    fflush(stdout);
    if (leaving_is_asked())
        return NULL;
    while ((byte = next_byte(reader)) != EOF && byte != '\n')
        if (length < LINE_LIMIT)
            line[length++] = byte ? (char)byte : '\1'; /* a NUL would hide the rest */
    line[length] = '\0';
    return reader->is_interrupted || (byte == EOF && !length) ? NULL : unicode_tidy(arena, line);
}

const char *line_take_word(Arena *arena, const char **rest)
{
    size_t length = strcspn(*rest, " ");
    const char *word = arena_substring(arena, *rest, length);
    *rest += length + ((*rest)[length] == ' ');
    return word;
}
