#include "base/letters.h"

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Returns the bytes that the code point takes. */
static int decode(const char *string, utf8proc_int32_t *code)
{
    int size = (int)utf8proc_iterate((const utf8proc_uint8_t *)string, -1, code);
    if (size > 0)
        return size;
    *code = REPLACEMENT_CHARACTER;
    return 1;
}

int letters_next(const char *string, int offset)
{
    if (!string[offset])
        return offset;
    utf8proc_int32_t before, after, state = 0;
    offset += decode(string + offset, &before);
    while (string[offset]) {
        int size = decode(string + offset, &after);
        if (utf8proc_grapheme_break_stateful(before, after, &state))
            break;
        before = after;
        offset += size;
    }
    return offset;
}

int letters_previous(const char *string, int offset)
{
    /* Boundaries can only be found forwards. */
    int start = 0;
    for (int next = 0; next < offset && string[next]; next = letters_next(string, next))
        start = next;
    return start;
}

static bool is_of_spaced_word(const char *letter)
{
    enum { FIRST_THAI = 0x0E00, LAST_LAO = 0x0EFF };
    utf8proc_int32_t code;
    decode(letter, &code);
    if (utf8proc_charwidth(code) == 2 || (code >= FIRST_THAI && code <= LAST_LAO))
        return false;
    /* Unicode's classes of letters, marks and numbers. */
    return strchr("LMN", utf8proc_category_string(code)[0]) != NULL;
}

bool letters_within_word(const char *string, int offset)
{
    if (!offset || !is_of_spaced_word(string + offset))
        return false;
    int before = offset - 1;
    while (before && (string[before] & 0xC0) == 0x80)
        before--;
    return is_of_spaced_word(string + before);
}

static const char *with_first(Arena *arena, utf8proc_int32_t code, const char *rest)
{
    utf8proc_uint8_t bytes[4];
    return arena_printf(arena, "%.*s%s", (int)utf8proc_encode_char(code, bytes), bytes, rest);
}

const char *letters_first_capital(Arena *arena, const char *string)
{
    utf8proc_int32_t first;
    int size = decode(string, &first);
    return utf8proc_totitle(first) == first
               ? string
               : with_first(arena, utf8proc_totitle(first), string + size);
}

const char *letters_first_small(Arena *arena, const char *string)
{
    utf8proc_int32_t first, second;
    int size = decode(string, &first);
    if (utf8proc_tolower(first) == first)
        return string;
    decode(string + size, &second);
    return utf8proc_tolower(second) != second
               ? string
               : with_first(arena, utf8proc_tolower(first), string + size);
}

char *letters_capitals(Arena *arena, const char *string)
{
    Text capitals = {0};
    while (*string) {
        utf8proc_int32_t code;
        utf8proc_uint8_t bytes[4];
        string += decode(string, &code);
        size_t size = (size_t)utf8proc_encode_char(utf8proc_toupper(code), bytes);
        text_append_bytes(&capitals, (const char *)bytes, size);
    }
    return text_finish(&capitals, arena);
}
