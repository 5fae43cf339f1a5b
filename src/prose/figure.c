#include "prose/figure.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

#define MINUS "\u2212"

static void append_grouped(Text *text, int64_t whole)
{
    if (whole >= 1000)
        append_grouped(text, whole / 1000);
    text_printf(text, whole >= 1000 ? ",%03d" : "%d", (int)(whole % 1000));
}

/* Without trailing zeros, and with no sign on what rounds to zero. */
static const char *decimal(Arena *arena, Fixed value, int places, const char *plus)
{
    int64_t scale = places == 2 ? 100 : places ? 10 : 1;
    int64_t digits = llabs(fixed_muldiv(value, scale, FIXED_ONE));
    Text text = {0};
    if (digits)
        text_append(&text, value < 0 ? MINUS : plus);
    append_grouped(&text, digits / scale);
    if (places == 2 && digits % 10)
        text_printf(&text, ".%02d", (int)(digits % scale));
    else if (digits % scale)
        text_printf(&text, ".%d", (int)(digits % scale * 10 / scale));
    return text_finish(&text, arena);
}

static const char *plain_number(Arena *arena, Fixed value, const char *plus)
{
    Fixed size = llabs(value);
    if (!plus[0] && value > 0 && value < PERCENT(1) / 2)
        return "under 0.01";
    return decimal(arena, value, size >= FIXED(20) ? 0 : size >= FIXED(2) ? 1 : 2, plus);
}

const char *figure_text(Arena *arena, Fixed value, Unit unit)
{
    if (!IS_KNOWN(value))
        return "unknown";
    if (unit == UNIT_SHARE || unit == UNIT_SMALL_SHARE)
        return arena_printf(
            arena, "%s%%",
            decimal(arena, fixed_mul(value, FIXED(100)), unit == UNIT_SHARE ? 0 : 2, ""));
    return unit == UNIT_CROWNS ? decimal(arena, value, 0, "") : plain_number(arena, value, "");
}

const char *figure_brief(Arena *arena, Fixed value)
{
    if (value < FIXED(10000))
        return figure_text(arena, value, UNIT_CROWNS);
    bool in_millions = value >= FIXED(10000000);
    return arena_printf(arena, "%s%s",
                        figure_text(arena, value / (in_millions ? 1000000 : 1000), UNIT_CROWNS),
                        in_millions ? "M" : "k");
}

const char *figure_change(Arena *arena, Fixed value, Unit unit)
{
    if (!IS_KNOWN(value))
        return "unknown";
    if (unit == UNIT_SHARE || unit == UNIT_SMALL_SHARE)
        return decimal(arena, fixed_mul(value, FIXED(100)),
                       unit == UNIT_SMALL_SHARE ? 2 : llabs(value) < PERCENT(10), "+");
    return unit == UNIT_CROWNS ? decimal(arena, value, 0, "+") : plain_number(arena, value, "+");
}

const char *figure_people(Arena *arena, int64_t people)
{
    if (!IS_KNOWN(people))
        return "unknown";
    if (llabs(people) >= 999500000)
        return arena_printf(arena, "%s billion", decimal(arena, millions(people) / 1000, 2, ""));
    if (llabs(people) >= 999500)
        return arena_printf(arena, "%s million",
                            decimal(arena, millions(people), llabs(people) < 20000000, ""));
    int64_t rounded = llabs(people) >= 10000 ? fixed_muldiv(people, 1, 1000) * 1000 : people;
    return decimal(arena, FIXED(rounded), 0, "");
}

const char *figure_months(Arena *arena, int64_t months)
{
    return MESSAGE(arena, PLURAL("{count} month", "{count} months"), with_count(months));
}

const char *figure_crowns(Arena *arena, Fixed crowns)
{
    return MESSAGE(arena, PLURAL("{count} crown", "{count} crowns"),
                   with_count(fixed_round(crowns)));
}

const char *figure_count(Arena *arena, int64_t count, const char *noun)
{
    return arena_printf(arena, "%s %s%s", decimal(arena, FIXED(count), 0, ""), noun,
                        count == 1 ? "" : "s");
}

const char *figure_date(Arena *arena, int month)
{
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    int count = FIRST_YEAR * 12 + MAX(month, -FIRST_YEAR * 12);
    return arena_printf(arena, "%s %d", months[count % 12], count / 12);
}

const char *figure_size_class(int size_class)
{
    static const char *const numerals[] = {"0", "I", "II", "III", "IV"};
    return numerals[size_class];
}

static const char *listed(Arena *arena, const char *ending, const char *const *items, int count)
{
    const char *list = count ? items[0] : "";
    for (int i = 1; i < count; i++)
        /* Translators: {first} is the list so far, and {next} is not its last item. */
        list = i < count - 1
                   ? MESSAGE(arena, "{first}, {next}", {"first", list}, {"next", items[i]})
                   : MESSAGE(arena, ending, {"first", list}, {"last", items[i]});
    return list;
}

const char *words_and(Arena *arena, const char *const *items, int count)
{
    return listed(arena, N_("{first} and {last}"), items, count);
}

const char *words_or(Arena *arena, const char *const *items, int count)
{
    return listed(arena, N_("{first} or {last}"), items, count);
}

const char *key_words(Arena *arena, const char *key)
{
    char *words = arena_string(arena, key);
    for (char *gap = strchr(words, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    return words;
}

const char *key_title(Arena *arena, const char *key)
{
    const char *words = key_words(arena, key);
    return words[0] ? arena_printf(arena, "%c%s", toupper((unsigned char)words[0]), words + 1) : "";
}

const char *words_within(Arena *arena, const char *title)
{
    bool capitalised = isupper((unsigned char)title[0]) && !isupper((unsigned char)title[1]);
    return capitalised ? arena_printf(arena, "%c%s", tolower((unsigned char)title[0]), title + 1)
                       : title;
}
