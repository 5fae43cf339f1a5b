#include "base/whole_number.h"

#include "base/text.h"
#include "base/unicode.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define DIGITS "0123456789"

/* Steps past the character, if it is the next. */
static bool take(const char **at, int32_t character)
{
    const char *next = *at;
    bool found = unicode_next(&next) == character;
    *at = found ? next : *at;
    return found;
}

static size_t take_digits(const char **at, Text *digits)
{
    size_t length = strspn(*at, DIGITS);
    text_append_bytes(digits, *at, length);
    *at += length;
    return length;
}

/* The mark that stands before more digits, or 0. */
static int32_t mark_at(const char *at)
{
    int32_t mark = unicode_next(&at);
    bool known = mark == ',' || mark == '.' || mark == ' ' || mark == '\'' || mark == U'’';
    return known && strspn(at, DIGITS) ? mark : 0;
}

/* Takes digits that may be in groups. Returns why the groups are in doubt, or NULL. */
static const char *take_groups(const char **at, Text *digits)
{
    bool led_by_zero = **at == '0';
    size_t first = take_digits(at, digits);
    int32_t mark = mark_at(*at);
    if (!mark)
        return NULL;
    bool in_threes = first >= 1 && first <= 3 && !led_by_zero;
    int groups = 0;
    for (; mark_at(*at) == mark && take(at, mark); groups++)
        in_threes &= take_digits(at, digits) == 3;
    if (!in_threes || mark_at(*at))
        return _("it can have no fraction, and thousands are parted in threes, as in 1,500");
    return mark == '.' && groups == 1
               ? _("the point could part thousands or begin a fraction, so write it without one")
               : NULL;
}

bool whole_number_parse(const char *what, const char *text, int64_t least, int64_t most,
                        int64_t *number, Error *error)
{
    Arena arena = {0};
    Text digits = {0};
    const char *at = unicode_tidy(&arena, text);
    text_append(&digits, !take(&at, '+') && (take(&at, '-') || take(&at, U'−')) ? "-" : "+");
    const char *doubt = take_groups(&at, &digits);
    bool has_digits = digits.length > 1;
    if (take(&at, 'k') || take(&at, 'K'))
        text_append(&digits, "000");
    else if (take(&at, 'M'))
        text_append(&digits, "000000");

    errno = 0;
    intmax_t value = strtoimax(text_string(&digits), NULL, 10);
    bool sound = has_digits && !doubt && !*at && !errno && value >= least && value <= most;
    if (sound)
        *number = value;
    else
        FAIL(error, "{label} must be a whole number from {least} to {most}, not \"{typed}\"",
             {"label", what}, with_number("least", least), with_number("most", most),
             {"typed", arena_printf(&arena, "%.60s", text)});
    if (doubt)
        FAIL(error, "{fault}: {cause}", {"fault", error->message}, {"cause", doubt});
    text_free(&digits);
    arena_free(&arena);
    return sound;
}
