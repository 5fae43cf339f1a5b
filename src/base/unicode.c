#include "base/unicode.h"

#include "base/array.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

enum { BYTE_ORDER_MARK = 0xFEFF, LONGEST_SUGGESTION = 96 };

/* Most text is, and needs no tables. */
static bool is_ascii(int32_t character)
{
    return character >= 0 && character < 0x80;
}

int32_t unicode_next(const char **cursor)
{
    if (is_ascii((unsigned char)**cursor))
        return *(*cursor)++;
    utf8proc_int32_t character;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*cursor, -1, &character);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? character : -1;
}

/* Overrides and embeddings, which would turn round whatever follows them on the line. */
static bool sets_direction(int32_t character)
{
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

static bool is_printable(int32_t character)
{
    if (is_ascii(character))
        return character >= ' ' && character <= '~';
    return character >= 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC &&
           !sets_direction(character);
}

static bool is_space(int32_t character)
{
    if (is_ascii(character))
        return character == ' ' || (character >= '\t' && character <= '\r');
    return character == BYTE_ORDER_MARK ||
           (character > 0 && utf8proc_category(character) == UTF8PROC_CATEGORY_ZS);
}

bool unicode_is_printable(const char *string)
{
    while (*string)
        if (!is_printable(unicode_next(&string)))
            return false;
    return true;
}

char *unicode_printable(Arena *arena, const char *string)
{
    Text text = {0};
    while (*string) {
        const char *start = string;
        int32_t character = unicode_next(&string);
        if (is_printable(character) || character == '\n')
            text_append_bytes(&text, start, (size_t)(string - start));
        else
            text_append(&text, "\uFFFD");
    }
    return text_finish(&text, arena);
}

char *unicode_tidy(Arena *arena, const char *string)
{
    char *tidy = ARENA_NEW(arena, char, strlen(string) + 1), *end = tidy;
    bool after_space = false;
    while (*string) {
        const char *start = string;
        bool space = is_space(unicode_next(&string));
        if (!space && after_space && end > tidy)
            *end++ = ' ';
        while (!space && start < string)
            *end++ = *start++;
        after_space = space;
    }
    return tidy;
}

char *unicode_fold(Arena *arena, const char *string)
{
    char *lowered = arena_string(arena, string), *at = lowered;
    for (; *at && is_ascii((unsigned char)*at); at++)
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    if (!*at)
        return lowered;

    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)string);
    char *copy = arena_string(arena, folded ? folded : string);
    free(folded);
    return copy;
}

int unicode_width(const char *string)
{
    int width = 0;
    while (*string) {
        int32_t character = unicode_next(&string);
        width += character < 0 ? 1 : utf8proc_charwidth(character);
    }
    return width;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int rows[3][LONGEST_SUGGESTION + 1] = {0};
    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            int substituted = above[j - 1] + !same_letter(a[i - 1], b[j - 1]);
            row[j] = MIN(MIN(above[j], row[j - 1]) + 1, substituted);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                row[j] = MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate)
{
    int typed_length = (int)strnlen(suggestion->typed, LONGEST_SUGGESTION + 1);
    int length = (int)strnlen(candidate, LONGEST_SUGGESTION + 1);
    int allowed = suggestion->best ? suggestion->distance - 1 : MAX(1, (typed_length + 1) / 3);
    if (MAX(typed_length, length) > LONGEST_SUGGESTION || abs(typed_length - length) > allowed)
        return;
    int distance = edit_distance(suggestion->typed, typed_length, candidate, length);
    if (distance <= allowed) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}
