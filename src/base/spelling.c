#include "base/spelling.h"

#include "base/array.h"
#include "base/text.h"
#include "base/unicode.h"

#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD, LONGEST_DECOMPOSITION = 18 };

/* Apostrophes too, and what keyboards offer in their place. */
static bool is_quote(int32_t character)
{
    if (character < 0x80)
        return character == '"' || character == '\'' || character == '`';
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF ||
           character == U'„' || character == U'‚' || character == U'´' || character == U'ʼ' ||
           character == U'ʻ' || character == U'′';
}

/* The marks of other scripts are vowels and the like, which nobody leaves out. */
static bool is_accent(int32_t character)
{
    return character >= 0x300 && character <= 0x36F;
}

/* For the letters that Unicode does not take apart. NULL for any other. */
static const char *stand_in(int32_t character)
{
    static const struct {
        int32_t letter;
        const char *plain;
    } letters[] = {
        {U'æ', "ae"}, {U'œ', "oe"}, {U'ø', "o"}, {U'ł', "l"}, {U'đ', "d"}, {U'ð', "d"},
        {U'þ', "th"}, {U'ħ', "h"},  {U'ı', "i"}, {U'ŋ', "n"}, {U'ŧ', "t"},
    };
    for (int i = 0; i < COUNT_OF(letters); i++)
        if (letters[i].letter == character)
            return letters[i].plain;
    return utf8proc_category(character) == UTF8PROC_CATEGORY_PD ? "-" : NULL;
}

static void append_part(Text *text, int32_t part)
{
    utf8proc_uint8_t bytes[4];
    if (part >= 0x80 && stand_in(part))
        text_append(text, stand_in(part));
    else if (!is_accent(part) && !is_quote(part))
        text_append_bytes(text, (const char *)bytes,
                          (size_t)utf8proc_encode_char(part == '_' ? ' ' : part, bytes));
}

char *spelling_plain(Arena *arena, const char *string)
{
    const utf8proc_option_t apart =
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    Text plain = {0};
    while (*string) {
        int32_t character = unicode_next(&string), parts[LONGEST_DECOMPOSITION];
        if (is_quote(character))
            continue;
        utf8proc_ssize_t count = utf8proc_decompose_char(
            character < 0 ? REPLACEMENT_CHARACTER : character, parts, COUNT_OF(parts), apart, NULL);
        for (int i = 0; i < MIN(count, COUNT_OF(parts)); i++)
            append_part(&plain, parts[i]);
    }
    return text_finish(&plain, arena);
}

/* What the word's numeral stands for, or 0 if it is none. */
static int numeral_value(const char *word, size_t length)
{
    static const char *const units[] = {"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    const char *after = word + length + (word[length] == 'a');
    size_t tens = MIN(strspn(word, "X"), 3);
    if (*after && *after != ' ')
        return 0;
    for (int i = 0; i < COUNT_OF(units); i++)
        if (strlen(units[i]) == length - tens && strncmp(word + tens, units[i], length - tens) == 0)
            return 10 * (int)tens + i;
    return 0;
}

const char *spelling_in_digits(Arena *arena, const char *name)
{
    Text text = {0};
    const char *rest = name;
    for (const char *gap = strchr(name, ' '); gap; gap = strchr(gap + 1, ' ')) {
        const char *word = gap + 1;
        size_t length = strspn(word, "IVX");
        int value = numeral_value(word, length);
        if (value) {
            text_printf(&text, "%.*s%d", (int)(word - rest), rest, value);
            rest = word + length;
        }
    }
    if (!text.length)
        return name;
    text_append(&text, rest);
    return text_finish(&text, arena);
}

bool spelling_starts_with_quote(const char *string)
{
    return is_quote(unicode_next(&string));
}

const char *spelling_unquoted(Arena *arena, const char *string)
{
    const char *inside = string;
    if (!is_quote(unicode_next(&inside)))
        return string;
    for (const char *at = inside; *at;) {
        size_t length = (size_t)(at - inside);
        if (is_quote(unicode_next(&at)) && !*at)
            return unicode_tidy(arena, arena_substring(arena, inside, length));
    }
    return string;
}
