#include "base/collation.h"

#include "base/array.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"

#include <limits.h>
#include <string.h>

#define DIGITS "0123456789"

/* A number is led by its length, so that a longer one is greater. Returns what follows it. */
static const char *append_number(Text *key, const char *number)
{
    number += strspn(number, "0");
    size_t length = strspn(number, DIGITS);
    const char lead[] = {'0', (char)MIN(length + 1, SCHAR_MAX)};
    text_append_bytes(key, lead, sizeof lead);
    text_append_bytes(key, number, length);
    return number + length;
}

const char *collation_key(Arena *arena, const char *name)
{
    Text key = {0};
    for (const char *at = spelling_plain(arena, spelling_in_digits(arena, name)); *at;) {
        size_t length = strcspn(at, DIGITS);
        text_append_bytes(&key, at, length);
        at = length ? at + length : append_number(&key, at);
    }
    text_append(&key, "\1"); /* less than any letter, so that a name precedes its continuations */
    text_append(&key, unicode_fold(arena, name));
    return text_finish(&key, arena);
}
