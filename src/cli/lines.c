#include "cli/lines.h"

#include "base/unicode.h"
#include "cli/leaving.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Under the 4,095 bytes at which a terminal itself cuts a line. */
enum { LINE_LIMIT = 4000 };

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
    char line[LINE_LIMIT + 2];
    int length = 0, byte;
    fflush(stdout);
    if (leaving_is_asked())
        return NULL;
    byte = next_byte(reader);
    if (byte == '\n' && reader->is_after_return)
        byte = next_byte(reader);
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = next_byte(reader))
        if (length <= LINE_LIMIT)
            line[length++] = byte ? (char)byte : '\1'; /* a NUL would hide the rest */
    line[length] = '\0';
    reader->is_after_return = byte == '\r';
    if (reader->is_interrupted || (byte == EOF && !length))
        return NULL;
    return length > LINE_LIMIT ? arena_string(arena, line) : unicode_tidy(arena, line);
}

bool line_check(const char *line, Error *error)
{
    return strlen(line) <= LINE_LIMIT ||
           FAIL(error, "a line is at most {limit} bytes long; none of this one was used",
                with_number("limit", LINE_LIMIT));
}

const char *line_take_word(Arena *arena, const char **rest)
{
    size_t length = strcspn(*rest, " ");
    const char *word = arena_substring(arena, *rest, length);
    *rest += length + ((*rest)[length] == ' ');
    return word;
}
